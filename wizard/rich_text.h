#pragma once

#include "base/error.h"
#include "plan/plan.h"

class QLabel;
class QTextBrowser;

/// Builds the pages' rich text. Whatever is passed in is escaped, so it stays text.
namespace gpusetup::wizard {

QString heading(const QString& text);
QString paragraph(const QString& text);
QString code(const QString& text);
/// Nothing if there are no items.
QString bullets(const QString& title, const QStringList& items);
QString table(const QList<PlanRow>& rows);
QString errorText(const Error& error);
/// Escapes the text, and makes links of the HTTPS addresses in it.
QString withLinks(const QString& text);

/// A label that wraps, and never reads its text as markup.
QLabel* plainLabel(const QString& text = {});
QTextBrowser* textView(const QString& objectName, const QString& accessibleName);

} // namespace gpusetup::wizard

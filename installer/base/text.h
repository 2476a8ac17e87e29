#pragma once

#include <QCoreApplication>
#include <QString>
#include <QStringList>

namespace gpusetup {

/// The engine's one translation context.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

/// Translates a sentence from one of the data files.
QString dataText(const QString& english);

QString formatBytes(qint64 bytes);
QString formatDuration(qint64 seconds);

/// Takes passwords and tokens out of every URL in the text.
QString withoutSecrets(QString text);

/// Reads text as editors and shells save it: UTF-8 or UTF-16, with or without a byte order mark.
QString decodeText(const QByteArray& bytes);

/// The last lines that hold anything: where programs say what went wrong.
QString lastLines(const QString& text, int count);

/// Quotes text so that a POSIX shell reads it as one literal word.
QString shellQuoted(const QString& text);
/// The same for each word, with spaces between them.
QString shellLine(QStringList words);
/// One literal word for fish, whose rules differ.
QString fishQuoted(QString text);

} // namespace gpusetup

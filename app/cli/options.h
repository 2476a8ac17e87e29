#pragma once

#include <QStringList>

namespace gpusetup::cli {

struct Option {
    QString name;
    QString value; ///< empty for a switch
    QString help;
};

struct OptionGroup {
    QString title;
    QList<Option> options;
};

/// Those that make up a request.
QList<OptionGroup> planningOptions();
OptionGroup networkOptions();
/// Those of install that an answer file may hold too.
OptionGroup consentOptions();
OptionGroup commonOptions();

/// A question about the closest of these, with a space after it. Empty if none is close.
QString didYouMean(const QString& typed, const QStringList& known);

} // namespace gpusetup::cli

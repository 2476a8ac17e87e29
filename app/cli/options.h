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

} // namespace gpusetup::cli

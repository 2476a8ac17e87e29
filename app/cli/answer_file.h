#pragma once

#include "cli/options.h"

namespace gpusetup::cli {

/// The options in an answer file. An unknown key or a wrong type is named, with its line.
QStringList readAnswerFile(const QString& path);

} // namespace gpusetup::cli

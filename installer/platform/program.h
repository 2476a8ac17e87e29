#pragma once

#include <QMap>

namespace gpusetup::platform {

/// What another computer with this system needs to run gpusetup: relative place, to the file here.
QMap<QString, QString> ownProgramFiles();

} // namespace gpusetup::platform

#pragma once

#include <QString>

namespace gpusetup {

/// From now on, lines are appended to this file. A log that can't be written is no reason to stop.
void openLog(const QString& path);
/// Empty while no log is open.
QString logPath();
void logLine(const QString& text);

} // namespace gpusetup

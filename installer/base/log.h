#pragma once

#include <QString>

namespace gpusetup {

/// From now on, lines are appended to this file. A log that can't be written is no reason to stop.
void openLog(const QString& path);
/// Lines also go to this file, until another is named. Gives whether it could be opened.
bool copyLogTo(const QString& path);
/// Empty while no log is open.
QString logPath();
void logLine(const QString& text);

} // namespace gpusetup

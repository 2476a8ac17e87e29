#pragma once

#include <QProcessEnvironment>

/// The user's desktop.
namespace gpusetup::platform {

/// False for a service, and over SSH.
bool hasDesktop();
/// False if there is no terminal program.
bool openTerminal(const QProcessEnvironment& environment);
QString quotedForShell(const QString& word);
QString jupyterKernels(const QString& systemRoot);
/// Qt before 6.5 can't tell.
bool prefersDarkColours();
/// Whether standard output is a terminal that shows colours.
bool outputShowsColours();

} // namespace gpusetup::platform

#pragma once

#include "cli/commands.h"

/// What deployment tools expect of an installer.
namespace gpusetup::cli {

/// Turns /quiet, /norestart and /log into options. With them and no command, the command is install.
QStringList withoutWindowsSwitches(const QStringList& words, const QList<CommandSpec>& commands);
bool isQuietSwitch(const QString& word);

/// Opens the scope's log at once, so that it also tells of a run that ends before it changes anything.
void openFixedLog(const Host& host);
void openOwnLog(const QString& path);

} // namespace gpusetup::cli

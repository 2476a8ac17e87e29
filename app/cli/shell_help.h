#pragma once

#include "cli/commands.h"

/// The man page and the completions, made from the same table as --help.
namespace gpusetup::cli {

QString manPage(const QList<CommandSpec>& commands);
/// For bash, zsh, fish or powershell.
QString completionScript(const QString& shell, const QList<CommandSpec>& commands);

} // namespace gpusetup::cli

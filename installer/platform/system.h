#pragma once

#include "base/cancellation.h"
#include "base/error.h"

#include <QString>

#include <memory>

class QProcess;

/// What the running process needs from the operating system.
namespace gpusetup::platform {

/// Every main calls this early.
void prepareProcess();
bool isElevated();

int exitCodeFor(Outcome outcome);

bool inputIsTerminal();
/// The width of the terminal behind standard error, or 0 if there is none.
int progressTerminalWidth();

/// Ctrl-C, a closed terminal and a request to terminate all become a cancellation. Null ends that.
void cancelOnInterrupt(Cancellation* cancellation);

/// A child must not go on writing into staging after gpusetup was killed.
void endWithParent(QProcess& process);

/// Keeps the computer from sleeping while the returned object lives. Best effort.
std::shared_ptr<void> holdOffSleep(const QString& reason);

/// Hides the fact that the user's umask is strict from what all users of the computer must read.
void makeNewFilesReadableByAll();

} // namespace gpusetup::platform

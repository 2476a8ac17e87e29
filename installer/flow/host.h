#pragma once

#include "apply/journal.h"
#include "fetch/network.h"
#include "platform/folders.h"

namespace gpusetup {

/// The parts of the outside world that a test replaces. The defaults are the real computer.
struct Host {
    QString systemRoot = {};
    RetryPolicy retries = {};
    Journal::StepHook onJournalStep = {};

    Folders folders(Scope scope) const { return platform::foldersFor(scope, systemRoot); }
};

} // namespace gpusetup

#pragma once

#include "apply/journal.h"
#include "fetch/network.h"
#include "platform/elevation.h"
#include "platform/folders.h"
#include "platform/system.h"

namespace gpusetup {

/// The parts of the outside world that a test replaces. The defaults are the real computer.
struct Host {
    QString systemRoot = {};
    RetryPolicy retries = {};
    Journal::StepHook onJournalStep = {};
    bool elevated = platform::isElevated();
    platform::Prompt prompt = platform::inputIsTerminal() ? platform::Prompt::Terminal : platform::Prompt::Never;
    std::function<QString(const QString&)> signerOf = platform::signerOf;

    Folders folders(Scope scope) const { return platform::foldersFor(scope, systemRoot); }
};

} // namespace gpusetup

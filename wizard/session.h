#pragma once

#include "flow/answers.h"
#include "flow/install_job.h"
#include "flow/planning.h"
#include "site/order.h"
#include "task.h"

namespace gpusetup::wizard {

/// What the pages share. The engine's members are touched by one thread at a time: the task's while it runs.
struct Session {
    Host host;
    Catalog catalog;
    Request preset; ///< from the command line
    WhatIf presetWhatIf;
    Guidance guidance = {};

    Machine here = {};
    WhatIf whatIf = {};
    Request request = {};
    std::unique_ptr<InstallJob> job = {};
    std::optional<InstallResult> result = {};
    std::optional<Error> failure = {};
    Task task = {}; // last, so that it has ended before the rest goes

    bool locks(const QStringList& options) const {
        return std::ranges::any_of(options, [&](const QString& option) { return guidance.locked.contains(option); });
    }
    Machine machineFor(const Request& wanted) const { return supposeMachine(host, catalog, whatIf, wanted, here); }
};

} // namespace gpusetup::wizard

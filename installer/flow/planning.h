#pragma once

#include "flow/host.h"
#include "flow/pinned_stack.h"
#include "plan/plan.h"
#include "plan/request.h"

namespace gpusetup {

/// What to suppose of the computer, in place of what it has.
struct WhatIf {
    QStringList gpus;
    std::optional<Version> driver; ///< an empty version: none
    std::optional<OsKind> os;
    QString cpu;
    QString machineFile;

    bool isEmpty() const { return gpus.isEmpty() && !driver && !os && cpu.isEmpty() && machineFile.isEmpty(); }
};

Machine probeThisComputer(const Host& host, bool runPrograms, const Cancellation& cancellation);
/// With what the catalog knows of its GPUs.
Machine identified(Machine machine, const Catalog& catalog);

/// What this computer has, with the catalog's names for its GPUs.
Machine detectThisComputer(const Host& host, const Catalog& catalog, bool runPrograms,
                           const Cancellation& cancellation);

/// The machine to plan for. For an install, `here` is this computer, whose system and Pythons then count.
/// Without it, what the what-if leaves open is detected. A name that leaves the plan in doubt is refused.
Machine supposeMachine(const Host& host, const Catalog& catalog, const WhatIf& whatIf, const Request& request,
                       const std::optional<Machine>& here);

/// Makes the paths absolute, checks what can be checked without the network, and looks at an existing toolkit.
/// `forOthers`: it goes into a bundle, perhaps for another system.
Request settleRequest(Request request, const Catalog& catalog, bool forOthers = false);

/// System scope for an administrator, unless the request says otherwise.
Scope scopeFor(const Request& request, const Host& host);

/// Other users can't run a Python in someone's home.
Machine usableIn(Scope scope, Machine machine);

/// From now on, connections go by the request's proxy and trust its certificates.
void useRouteOf(const Request& request);

/// The request that a pinned stack answers. `places` gives the scope, the folders and the environment's settings.
Request requestFor(const PinnedStack& stack, Request places, const Catalog& catalog);

} // namespace gpusetup

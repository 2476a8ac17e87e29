#pragma once

#include "flow/install_job.h"
#include "flow/planning.h"

/// From a request, which may name a lock or a bundle, to what is to be installed.
namespace gpusetup {

struct Order {
    Request request;                  ///< settled, and held to the stack's versions if there is one
    std::optional<PinnedStack> stack; ///< the one in the lock or the bundle that suits the computer best
};

/// Throws ErrorCode::NoCombination, with the reason, if a lock or a bundle has nothing for this computer.
Order placeOrder(const Catalog& catalog, const Machine& machine, const Request& request);

/// `here` is this computer.
std::unique_ptr<InstallJob> makeInstallJob(const Host& host, const Catalog& catalog, const Request& wanted,
                                           const WhatIf& whatIf, const Machine& here);

} // namespace gpusetup

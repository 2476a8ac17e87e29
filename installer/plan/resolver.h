#pragma once

#include "plan/other_backends.h"

namespace gpusetup {

/// The best plan, or the rule that stands in its way. A pure function.
Resolution tryResolve(const Catalog& catalog, const Machine& machine, const Request& request);

/// The best plan. Throws for an unknown version, and for a refusal with the nearest request that works.
Plan resolve(const Catalog& catalog, const Machine& machine, const Request& request);

/// Why a cuDNN that the user supplies breaks rule 3 in this plan; empty if it doesn't.
QString whyCudnnWontDo(const Catalog& catalog, const Machine& machine, const Plan& plan, const Version& cudnn,
                       const Version& cuda);

} // namespace gpusetup

#pragma once

#include "doctor/diagnosis.h"
#include "flow/host.h"
#include "plan/request.h"

namespace gpusetup {

/// Detects the computer and diagnoses it. `interpreter`: nothing for the user's usual one, empty for none.
Diagnosis examine(const Host& host, const Catalog& catalog, const std::optional<QString>& interpreter,
                  Progress& progress);

/// Makes all the fixes of a scope, or none. `wishes` may name a PyTorch and an index. Gives what was done.
QStringList repair(const Host& host, const Catalog& catalog, const Diagnosis& diagnosis, const Request& wishes,
                   Progress& progress);

/// A repair can be undone until gpusetup next changes something.
bool canUndoRepair(const Host& host);
void undoRepair(const Host& host);

} // namespace gpusetup

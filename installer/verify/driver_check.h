#pragma once

#include "base/cancellation.h"
#include "driver/restart.h"
#include "verify/check.h"

namespace gpusetup {

/// Whether the driver that gpusetup installed runs. Skipped until the restart, which is forgotten once it is checked.
Check checkNewDriver(const PendingRestart& restart, const Cancellation& cancellation);

} // namespace gpusetup

#pragma once

#include "base/cancellation.h"
#include "probe/machine.h"

#include <chrono>

namespace gpusetup {

struct NvmlReport {
    Version driver; ///< empty unless NVML answered
    QList<Gpu> gpus;
    QString problem; ///< empty too when there is simply no NVML
};

/// Asks a helper.
NvmlReport askNvml(const QString& systemRoot, std::chrono::milliseconds timeLimit, const Cancellation& cancellation);

/// The helper's side: loads NVML into this process.
QJsonObject readNvmlHere(const QString& systemRoot);

} // namespace gpusetup

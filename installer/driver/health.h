#pragma once

#include "probe/machine.h"

namespace gpusetup {

/// Why no NVIDIA driver answers, as far as the system's files tell.
struct DriverFault {
    QString id;
    QString message;
    QString remedy;
};

/// For a computer that has an NVIDIA card whose driver does not work.
DriverFault whyDriverIsDown(const Machine& machine, const QString& systemRoot);

} // namespace gpusetup

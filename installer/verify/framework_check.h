#pragma once

#include "verify/gpu_check.h"

namespace gpusetup {

/// Imports the framework, compares its build with the plan, and trains a small network on the CPU and on each GPU.
QList<Check> checkFramework(const Record& record, const TestGpus& gpus, const QString& workFolder,
                            const Cancellation& cancellation);

/// Judges what the probe script reported. resources/probes/training.py describes the answer.
QList<Check> judgeFramework(const Plan& plan, const FrameworkPlan& framework, const TestGpus& gpus,
                            const QJsonObject& answer);

/// sm_75 is 7.5, and sm_120a is 12.0.
QList<Version> capabilitiesIn(const QStringList& targets);

} // namespace gpusetup

#include "verify/gpu_check.h"

#include "base/json.h"
#include "base/text.h"
#include "probe/detect.h"
#include "probe/helper.h"
#include "probe/nvml.h"

namespace gpusetup {
namespace {

// The driver may have to compile a library's PTX first.
constexpr std::chrono::minutes computeLimit(10);

QJsonObject askHelper(const Command& command, const Cancellation& cancellation) {
    const ProcessResult result = runProcess(command, cancellation);
    return answerIn(result.output).value_or(QJsonObject{{"error", result.failure()}});
}

bool isMeantFor(const Plan& plan, const Version& capability) {
    const auto planned = std::ranges::find(plan.gpus, capability, &PlannedGpu::target);
    // A card that came after the install is tried too, unless the install was made for another computer.
    return planned != plan.gpus.end() ? planned->used : !plan.whatIf;
}

TestGpus explainAbsence(const Plan& plan, const NvmlReport& nvml, const QJsonObject& listing) {
    constexpr int stubLibrary = 34;
    const bool countedOn = !plan.whatIf && plan.driver.action == DriverAction::Keep;
    if (!nvml.problem.isEmpty()) {
        return {{}, nvml.problem, countedOn};
    }
    if (nvml.gpus.isEmpty()) {
        return {{}, Tr::tr("This computer has no NVIDIA GPU with a working driver."), false};
    }
    if (listing.contains("missing") || listing["status"] == stubLibrary) {
        return {
            {}, Tr::tr("The driver's CUDA library (libcuda) is not installed, so nothing can run on the GPU."), false};
    }
    if (qEnvironmentVariableIsSet("CUDA_VISIBLE_DEVICES")) {
        return {{}, Tr::tr("CUDA_VISIBLE_DEVICES hides the GPUs."), false};
    }
    return {
        {}, Tr::tr("The driver sees a GPU, but CUDA does not start on it: %1.").arg(listing["error"].toString()), true};
}

} // namespace

QString CudaDevice::title() const {
    return Tr::tr("GPU %1 (%2)").arg(QString::number(index), name);
}

TestGpus findTestGpus(const Plan& plan, const QString& systemRoot, const Cancellation& cancellation) {
    const NvmlReport nvml = askNvml(systemRoot, DetectOptions().driverTimeLimit, cancellation);
    if (plan.driver.changes() && !nvml.driver.isEmpty() && nvml.driver == plan.driver.current &&
        nvml.driver != plan.driver.version) {
        return {{}, Tr::tr("The driver has not been changed to branch %1 yet.").arg(plan.driver.version.text()), false};
    }
    const QJsonObject listing =
        askHelper(helperCommand(systemRoot, {"devices"}, std::chrono::minutes(1)), cancellation);
    const QJsonArray devices = listing["devices"].toArray();
    if (devices.isEmpty()) {
        return explainAbsence(plan, nvml, listing);
    }
    TestGpus gpus{{}, Tr::tr("No GPU in this computer is of the kind that the install was planned for."), false};
    for (int index = 0; index < devices.size(); ++index) {
        const CudaDevice device{index, devices[index]["name"].toString(),
                                versionAt(devices[index].toObject(), "capability")};
        if (isMeantFor(plan, device.capability)) {
            gpus.devices << device;
        }
    }
    return gpus;
}

QList<Check> checkGpus(const Record& record, const TestGpus& gpus, const QString& systemRoot,
                       const Cancellation& cancellation) {
    QList<Check> checks;
    for (const QString& what : record.toolkit ? QStringList{"kernel", "cublas", "cudnn"} : QStringList{"kernel"}) {
        const QString id = "gpu-" + what;
        const QString library = what == "kernel" ? QString() : platform::toolkitLibrary(record.prefix(), what);
        if (gpus.devices.isEmpty()) {
            checks << gpus.without(id);
            continue;
        }
        if (what != "kernel" && library.isEmpty()) {
            checks << Check::skipped(id, Tr::tr("This library is not in the toolkit."));
            continue;
        }
        for (const CudaDevice& device : gpus.devices) {
            Command command =
                helperCommand(systemRoot, {"compute", what, QString::number(device.index), library}, computeLimit);
            command.environment = platform::environmentWith({record.prefix(), true, true});
            const QJsonObject answer = askHelper(command, cancellation);
            const int values = answer["values"].toInt();
            checks << (values > 0
                           ? Check::passed(
                                 id,
                                 Tr::tr("%1: all %n values agree with the CPU.", nullptr, values).arg(device.title()))
                           : Check::failed(id, Tr::tr("%1: %2").arg(device.title(), answer["error"].toString())));
        }
    }
    return checks;
}

} // namespace gpusetup

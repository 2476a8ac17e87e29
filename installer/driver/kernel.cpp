#include "driver/kernel.h"

#include "platform/tree.h"

#include <QRegularExpression>

namespace gpusetup {

QString kernelThatBoots(const QString& systemRoot) {
    QStringList kernels = namesIn(systemRoot + "/lib/modules");
    // A removed kernel leaves its folder behind.
    kernels.removeIf([&](const QString& kernel) {
        return !platform::exists(systemRoot + "/boot/vmlinuz-" + kernel) &&
               !platform::exists(systemRoot + "/lib/modules/" + kernel + "/vmlinuz");
    });
    const auto newest = std::ranges::max_element(kernels, {}, [](const QString& kernel) {
        static const QRegularExpression separators(R"(\D+)");
        std::vector<qint64> numbers;
        for (const QString& digits : kernel.split(separators)) {
            numbers.push_back(digits.toLongLong());
        }
        return numbers;
    });
    return newest == kernels.end() ? QString() : *newest;
}

QString runningKernel(const QString& systemRoot) {
    return readTextIfPresent(systemRoot + "/proc/sys/kernel/osrelease");
}

bool hasNvidiaModule(const QString& systemRoot, const QString& kernel) {
    // Debian renames it for each series; nvidiafb and nvidia-wmi-ec-backlight are the kernel's own.
    static const QRegularExpression module(
        R"(/nvidia(-current|-tesla(-\d+)?|-legacy-\d+xx|-\d+)?(-open)?\.ko(\.\w+)?:)");
    return module.match(readTextIfPresent(systemRoot + "/lib/modules/" + kernel + "/modules.dep")).hasMatch();
}

} // namespace gpusetup

#include "support/system.h"

#include "platform/files.h"
#include "support/archives.h"

#include <csignal>

namespace gpusetup::test {

void dieAtOnce() {
    std::raise(SIGKILL);
    std::abort();
}

void addPciDevice(const QString& root, const QString& busId, const QString& pciId, const QString& kernelDriver) {
    const QString device = root + "/sys/bus/pci/devices/" + busId;
    put(device + "/class", "0x030000\n");
    put(device + "/vendor", "0x" + pciId.left(4).toUtf8() + '\n');
    put(device + "/device", "0x" + pciId.right(4).toUtf8() + '\n');
    if (!kernelDriver.isEmpty()) {
        platform::makeLink("../../drivers/" + kernelDriver, device + "/driver");
    }
}

QMap<QString, QString> settingsIn(const QString& /*root*/) {
    return {};
}

void forgetSystem(const QString& /*root*/) {}

QString keyIn(const QString& /*root*/, const QString& key) {
    return key;
}

} // namespace gpusetup::test

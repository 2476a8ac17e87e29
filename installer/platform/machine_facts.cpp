#include "platform/machine_facts.h"

namespace gpusetup::platform {

Version nvidiaDriverNumber(const QString& windowsNumber) {
    const Version number(windowsNumber);
    if (number.size() != 4) {
        return {};
    }
    const QString digits =
        QString::number(number.part(2) % 10) + QString::number(number.part(3)).rightJustified(4, '0');
    return Version(digits.chopped(2) + '.' + digits.right(2));
}

QList<PciDisplay> withoutRemovedCards(const QList<PciDisplay>& displays, bool isLaptop) {
    const auto isNvidias = [](const PciDisplay& display) { return display.pciId.startsWith("10de"); };
    QList<PciDisplay> kept = displays;
    kept.removeIf([](const PciDisplay& display) { return display.state == "off"; });
    const auto sleeping = std::ranges::find_if(displays, isNvidias);
    if (isLaptop && std::ranges::none_of(kept, isNvidias) && sleeping != displays.end()) {
        kept << *sleeping;
    }
    return kept;
}

} // namespace gpusetup::platform

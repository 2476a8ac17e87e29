#pragma once

#include <QMap>
#include <QString>

/// The parts of a sandbox that differ between the systems.
namespace gpusetup::test {

[[noreturn]] void dieAtOnce();

/// `kernelDriver` "disabled" stands for a device that is disabled in Windows' Device Manager.
void addPciDevice(const QString& root, const QString& busId, const QString& pciId, const QString& kernelDriver);
/// Each registry value of the stand-in system.
QMap<QString, QString> settingsIn(const QString& root);
void forgetSystem(const QString& root);
/// The registry key of the stand-in system, for a real one's name.
QString keyIn(const QString& root, const QString& key);

} // namespace gpusetup::test

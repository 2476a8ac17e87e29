#include "platform/login.h"

#include "base/log.h"
#include "platform/setting_value.h"
#include "platform/windows/win32.h"

#include <QCoreApplication>
#include <QDir>

namespace gpusetup::platform {

QString bootId(const QString& systemRoot) {
    const QString key = registryKey(
        systemRoot, R"(HKLM\SYSTEM\CurrentControlSet\Control\Session Manager\Memory Management\PrefetchParameters)");
    return readSetting(key, "BootId").value_or("").toHex();
}

void resumeAtNextLogin(const Folders& folders, bool wanted) {
    const QString command = '"' + QDir::toNativeSeparators(QCoreApplication::applicationFilePath()) + "\" resume";
    try {
        writeSetting(registryKey(folders.systemRoot, R"(HKCU\Software\Microsoft\Windows\CurrentVersion\RunOnce)"),
                     "gpusetup", wanted ? textValue(command) : std::nullopt);
    } catch (const Error& error) {
        logLine(error.message());
    }
}

} // namespace gpusetup::platform

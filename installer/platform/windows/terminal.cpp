#include "platform/terminal.h"

#include "platform/setting_value.h"
#include "platform/windows/win32.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>

namespace gpusetup::platform {

bool hasDesktop() {
    DWORD session = 0;
    ProcessIdToSessionId(GetCurrentProcessId(), &session);
    return session != 0;
}

bool openTerminal(const QProcessEnvironment& environment) {
    QProcess process;
    process.setProgram(knownFolder(FOLDERID_System, {}) + "/cmd.exe");
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(QDir::homePath());
    process.setCreateProcessArgumentsModifier([](QProcess::CreateProcessArguments* arguments) {
        arguments->flags = (arguments->flags & ~static_cast<DWORD>(CREATE_NO_WINDOW)) | CREATE_NEW_CONSOLE;
        arguments->startupInfo->dwFlags &= ~static_cast<DWORD>(STARTF_USESTDHANDLES);
    });
    return process.startDetached();
}

QString quotedForShell(const QString& word) {
    static const QRegularExpression plain(R"(\A[\w./:\\+-]+\z)");
    return plain.match(word).hasMatch() ? word : quotedForPowerShell(word);
}

QString jupyterKernels(const QString& systemRoot) {
    return knownFolder(FOLDERID_RoamingAppData, systemRoot) + "/jupyter/kernels";
}

bool prefersDarkColours() {
    return readSetting(R"(HKCU\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)", "AppsUseLightTheme") ==
           numberValue(0);
}

bool outputShowsColours() {
    DWORD mode = 0;
    HANDLE output = GetStdHandle(STD_OUTPUT_HANDLE);
    return GetConsoleMode(output, &mode) != FALSE &&
           SetConsoleMode(output, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != FALSE;
}

} // namespace gpusetup::platform

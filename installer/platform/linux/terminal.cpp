#include "platform/terminal.h"

#include "base/text.h"
#include "platform/process.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>

#include <unistd.h>

namespace gpusetup::platform {

bool hasDesktop() {
    return !(qgetenv("DISPLAY") + qgetenv("WAYLAND_DISPLAY") + qgetenv("QT_QPA_PLATFORM")).isEmpty();
}

bool openTerminal(const QProcessEnvironment& environment) {
    for (const QString& name : QStringList{qEnvironmentVariable("TERMINAL"), "x-terminal-emulator", "xdg-terminal-exec",
                                           "ptyxis", "kgx", "gnome-terminal", "konsole", "xfce4-terminal", "xterm"}) {
        QProcess process;
        process.setProgram(name.isEmpty() ? name : QStandardPaths::findExecutable(name));
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(QDir::homePath());
        if (!process.program().isEmpty() && process.startDetached()) {
            return true;
        }
    }
    return false;
}

QString quotedForShell(const QString& word) {
    return shellQuoted(word);
}

QString jupyterKernels(const QString& /*systemRoot*/) {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/jupyter/kernels";
}

bool prefersDarkColours() {
    const QString gsettings = QStandardPaths::findExecutable("gsettings");
    return qEnvironmentVariable("GTK_THEME").endsWith(":dark") ||
           (!gsettings.isEmpty() &&
            runProcess(
                {gsettings, {"get", "org.gnome.desktop.interface", "color-scheme"}, std::chrono::milliseconds(300)})
                .output.contains("dark"));
}

bool outputShowsColours() {
    return ::isatty(STDOUT_FILENO) == 1 && qgetenv("TERM") != "dumb";
}

} // namespace gpusetup::platform

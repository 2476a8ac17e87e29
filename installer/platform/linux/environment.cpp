#include "platform/environment.h"

#include "base/text.h"
#include "platform/tree.h"

#include <QDir>
#include <QStandardPaths>

namespace gpusetup::platform {
namespace {

constexpr auto header = "# Written by gpusetup, which rewrites it: put your own settings elsewhere.\n";
constexpr auto marker = " # added by gpusetup";

// Rebuilds a list without two entries. An empty entry would mean the current folder, so none is ever added.
constexpr auto posixHelper = R"(_gpusetup_without() {
    _gpusetup_list=''
    _gpusetup_rest="${1:+$1:}"
    while [ -n "$_gpusetup_rest" ]; do
        _gpusetup_entry="${_gpusetup_rest%%:*}"
        _gpusetup_rest="${_gpusetup_rest#*:}"
        if [ -z "$_gpusetup_entry" ] || { [ "$_gpusetup_entry" != "$2" ] && [ "$_gpusetup_entry" != "$3" ]; }; then
            _gpusetup_list="$_gpusetup_list:$_gpusetup_entry"
        fi
    done
}
)";

QString fishQuoted(QString text) {
    return "'" + text.replace('\\', "\\\\").replace('\'', "\\'") + "'";
}

QString posixScript(const ToolkitSettings& settings) {
    const QString prefix = shellQuoted(settings.prefix);
    QString script = QString(header) + posixHelper + "export CUDA_HOME=" + prefix + R"(
export CUDA_PATH="$CUDA_HOME"
_gpusetup_without "${PATH-}" "$CUDA_HOME/bin" "${GPUSETUP_CUDA:+$GPUSETUP_CUDA/bin}"
export PATH="$CUDA_HOME/bin$_gpusetup_list"
)";
    script += settings.hasCudnn ? "export CUDNN_PATH=\"$CUDA_HOME\"\n"
                                : "if [ \"${CUDNN_PATH-}\" = \"${GPUSETUP_CUDA-}\" ]; then unset CUDNN_PATH; fi\n";
    script += settings.libraryPath
                  ? R"(_gpusetup_without "${LD_LIBRARY_PATH-}" "$CUDA_HOME/lib64" "${GPUSETUP_LIBRARIES-}"
export GPUSETUP_LIBRARIES="$CUDA_HOME/lib64"
export LD_LIBRARY_PATH="$GPUSETUP_LIBRARIES$_gpusetup_list"
)"
                  : R"(if [ -n "${GPUSETUP_LIBRARIES-}" ]; then
    _gpusetup_without "${LD_LIBRARY_PATH-}" "$GPUSETUP_LIBRARIES" ''
    if [ -n "$_gpusetup_list" ]; then LD_LIBRARY_PATH="${_gpusetup_list#:}"; else unset LD_LIBRARY_PATH; fi
    unset GPUSETUP_LIBRARIES
fi
)";
    return script + R"(export GPUSETUP_CUDA="$CUDA_HOME"
unset -f _gpusetup_without
unset _gpusetup_list _gpusetup_rest _gpusetup_entry
)";
}

QString fishScript(const ToolkitSettings& settings) {
    QString script = QString(header) + R"(function _gpusetup_without
    set -l kept
    for entry in $$argv[1]
        contains -- $entry $argv[2..-1]; or set -a kept $entry
    end
    if set -q kept[1]; set -gx $argv[1] $kept; else; set -e $argv[1]; end
end
set -gx CUDA_HOME )" +
                     fishQuoted(settings.prefix) +
                     R"(
set -gx CUDA_PATH $CUDA_HOME
_gpusetup_without PATH $CUDA_HOME/bin $GPUSETUP_CUDA/bin
set -gx PATH $CUDA_HOME/bin $PATH
if set -q GPUSETUP_LIBRARIES
    _gpusetup_without LD_LIBRARY_PATH $GPUSETUP_LIBRARIES
    set -e GPUSETUP_LIBRARIES
end
)";
    script += settings.hasCudnn ? "set -gx CUDNN_PATH $CUDA_HOME\n"
                                : "if test \"$CUDNN_PATH\" = \"$GPUSETUP_CUDA\"; set -e CUDNN_PATH; end\n";
    if (settings.libraryPath) {
        script += "set -gx GPUSETUP_LIBRARIES $CUDA_HOME/lib64\n"
                  "set -gx LD_LIBRARY_PATH $GPUSETUP_LIBRARIES $LD_LIBRARY_PATH\n";
    }
    return script + "set -gx GPUSETUP_CUDA $CUDA_HOME\nfunctions -e _gpusetup_without\n";
}

bool isInstalled(const QString& shell) {
    return !QStandardPaths::findExecutable(shell).isEmpty() || nameOf(qEnvironmentVariable("SHELL")) == shell;
}

QStringList thatExist(QStringList files) {
    files.removeIf([](const QString& file) { return !exists(file); });
    return files;
}

QString folderFrom(const char* variable, const QString& fallback) {
    const QString value = qEnvironmentVariable(variable);
    return value.startsWith('/') ? value : fallback;
}

QStringList usersPosixFiles() {
    const QString home = QDir::homePath();
    // A login bash reads only the first of these three; sh and desktop sessions read .profile.
    QStringList files = thatExist({home + "/.bash_profile", home + "/.bash_login"}).mid(0, 1);
    if (files.isEmpty() || exists(home + "/.profile")) {
        files << home + "/.profile";
    }
    files << home + "/.bashrc";
    // Every zsh reads .zshenv. The line in .zshrc has the last word over another CUDA that is set there.
    const QString zsh = folderFrom("ZDOTDIR", home);
    if (isInstalled("zsh") || exists(zsh + "/.zshenv")) {
        files << zsh + "/.zshenv";
    }
    return files + thatExist({zsh + "/.zshrc"});
}

QStringList systemsPosixFiles(const QString& etc) {
    // Only login shells read profile.d, and on Debian zsh never does.
    QStringList files = QStringList{etc + "/profile.d/gpusetup.sh"} + thatExist({etc + "/bash.bashrc"});
    return files + (exists(etc + "/zsh") ? QStringList{etc + "/zsh/zshenv"} : thatExist({etc + "/zshenv"}));
}

} // namespace

QStringList scriptDialects() {
    return {"sh", "fish"};
}

QString dialectOfUsersShell() {
    return nameOf(qEnvironmentVariable("SHELL")) == "fish" ? "fish" : "sh";
}

QString environmentScript(const ToolkitSettings& settings, const QString& dialect) {
    return dialect == "fish" ? fishScript(settings) : posixScript(settings);
}

QString venvActivation(const QString& venv, const QString& dialect) {
    return dialect == "fish" ? "source " + fishQuoted(venv + "/bin/activate.fish")
                             : ". " + shellQuoted(venv + "/bin/activate");
}

QProcessEnvironment environmentWith(const ToolkitSettings& settings) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    QStringList libraries = environment.value("LD_LIBRARY_PATH").split(':', Qt::SkipEmptyParts);
    libraries.removeAll(environment.value("GPUSETUP_LIBRARIES"));
    if (!settings.prefix.isEmpty()) {
        environment.insert("PATH", settings.prefix + "/bin:" + environment.value("PATH", "/usr/bin:/bin"));
        environment.insert("CUDA_HOME", settings.prefix);
        environment.insert("CUDA_PATH", settings.prefix);
        if (settings.libraryPath) {
            libraries = QStringList{settings.prefix + "/lib64", settings.prefix + "/lib"} + libraries;
        }
    }
    environment.insert("LD_LIBRARY_PATH", libraries.join(':'));
    return environment;
}

QList<ScriptFile> scriptFiles(const Folders& folders) {
    return {{folders.data + "/env.sh", "sh"}, {folders.data + "/env.fish", "fish"}};
}

QList<StartupLine> startupLines(const Folders& folders) {
    const bool user = folders.scope == Scope::User;
    const QString etc = folders.systemRoot + "/etc";
    const QList<ScriptFile> scripts = scriptFiles(folders);
    QList<StartupLine> lines;
    for (const QString& file : user ? usersPosixFiles() : systemsPosixFiles(etc)) {
        lines.append({file, QString("if [ -r %1 ]; then . %1; fi").arg(shellQuoted(scripts[0].path)) + marker});
    }
    const QString fish = (user ? folderFrom("XDG_CONFIG_HOME", QDir::homePath() + "/.config") : etc) + "/fish";
    if (exists(fish) || (user && isInstalled("fish"))) {
        lines.append({fish + "/conf.d/gpusetup.fish",
                      QString("if test -r %1; source %1; end").arg(fishQuoted(scripts[1].path)) + marker});
    }
    return lines;
}

} // namespace gpusetup::platform

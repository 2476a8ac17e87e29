#include "platform/system.h"

#include <QProcess>
#include <QStandardPaths>

#include <csignal>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <QDir>
#include <array>
#include <pwd.h>

namespace gpusetup::platform {
namespace {

std::atomic<Cancellation*> interruptTarget = nullptr;

void onInterrupt(int /*signal*/) {
    if (Cancellation* cancellation = interruptTarget) {
        cancellation->request();
    }
}

} // namespace

void prepareProcess() {
    // sudo may leave the user's HOME in place, where nothing must end up owned by root.
    const passwd* root = isElevated() && qEnvironmentVariableIsSet("SUDO_UID") ? ::getpwuid(0) : nullptr;
    if (root != nullptr && QFileInfo(QDir::homePath()).ownerId() != 0) {
        qputenv("HOME", root->pw_dir);
        for (const char* name : {"XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "ZDOTDIR"}) {
            qunsetenv(name);
        }
    }
}

bool isElevated() {
    return ::geteuid() == 0;
}

int exitCodeFor(Outcome outcome) {
    static constexpr std::array codes{0, 1, 2, 3, 4, 10, 11, 130};
    return codes.at(static_cast<std::size_t>(outcome));
}

bool inputIsTerminal() {
    return ::isatty(STDIN_FILENO) == 1;
}

int progressTerminalWidth() {
    winsize size{};
    if (::ioctl(STDERR_FILENO, TIOCGWINSZ, &size) != 0 || qgetenv("TERM") == "dumb") {
        return 0;
    }
    return size.ws_col > 0 ? size.ws_col : 80;
}

void cancelOnInterrupt(Cancellation* cancellation) {
    interruptTarget = cancellation;
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        struct sigaction action {};
        ::sigaction(number, nullptr, &action);
        if (number != SIGHUP || action.sa_handler != SIG_IGN) { // nohup has the last word
            action = {};
            action.sa_handler = cancellation != nullptr ? onInterrupt : SIG_DFL;
            ::sigaction(number, &action, nullptr); // no SA_RESTART: a question at the prompt must end too
        }
    }
    // A reader of our output that goes away must not end an install half way.
    std::signal(SIGPIPE, cancellation != nullptr ? SIG_IGN : SIG_DFL);
}

void endWithParent(QProcess& process) {
    process.setChildProcessModifier([] { ::prctl(PR_SET_PDEATHSIG, SIGKILL); });
}

std::shared_ptr<void> holdOffSleep(const QString& reason) {
    const QString inhibit = QStandardPaths::findExecutable("systemd-inhibit");
    if (inhibit.isEmpty()) {
        return {};
    }
    // cat holds the lock until its input closes, which it also does if gpusetup is killed.
    const std::shared_ptr<QProcess> process(new QProcess, [](QProcess* holder) {
        holder->closeWriteChannel();
        if (!holder->waitForFinished(500)) {
            holder->kill();
            holder->waitForFinished(500);
        }
        delete holder;
    });
    process->setStandardOutputFile(QProcess::nullDevice());
    process->setStandardErrorFile(QProcess::nullDevice());
    process->start(inhibit, {"--what=sleep:idle", "--who=gpusetup", "--why=" + reason, "cat"});
    process->waitForStarted(1000);
    return process;
}

void makeNewFilesReadableByAll() {
    ::umask(022);
}

} // namespace gpusetup::platform

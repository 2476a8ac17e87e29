#include "platform/elevation.h"

#include <QProcess>
#include <QStandardPaths>

#include <csignal>
#include <poll.h>
#include <unistd.h>

namespace gpusetup::platform {
namespace {

constexpr int moment = 100;

class ToChild : public Channel {
  public:
    ToChild(const QString& program, const QStringList& arguments) {
        _process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        _process.start(program, arguments);
        _process.waitForStarted();
    }

    // We may not signal it. It ends when its input does; sudo or pkexec that are still asking can be ended.
    ~ToChild() override {
        _process.closeWriteChannel();
        if (!_process.waitForFinished(500) && !_answered) {
            _process.terminate();
        }
        _process.waitForFinished(-1);
    }

    void write(const QByteArray& bytes) override {
        _process.write(bytes);
        _process.waitForBytesWritten(moment);
    }

    std::optional<QByteArray> read() override {
        _process.waitForReadyRead(moment);
        const QByteArray bytes = _process.readAllStandardOutput();
        _answered = _answered || !bytes.isEmpty();
        return bytes.isEmpty() && _process.state() == QProcess::NotRunning ? std::nullopt : std::optional(bytes);
    }

  private:
    QProcess _process;
    bool _answered = false;
};

class ToParent : public Channel {
  public:
    void write(const QByteArray& bytes) override {
        std::fwrite(bytes.constData(), 1, static_cast<std::size_t>(bytes.size()), stdout);
        std::fflush(stdout);
    }

    std::optional<QByteArray> read() override {
        pollfd input{STDIN_FILENO, POLLIN, 0};
        if (::poll(&input, 1, moment) <= 0) {
            return QByteArray();
        }
        QByteArray bytes(1 << 16, '\0');
        const ssize_t size = ::read(STDIN_FILENO, bytes.data(), static_cast<std::size_t>(bytes.size()));
        return size > 0 ? std::optional(bytes.left(size)) : std::nullopt;
    }
};

} // namespace

std::unique_ptr<Channel> startElevated(const QString& program, const QString& flag, Prompt prompt) {
    const QString sudo = QStandardPaths::findExecutable("sudo");
    const QString pkexec = prompt == Prompt::Never ? QString() : QStandardPaths::findExecutable("pkexec");
    if (!pkexec.isEmpty() && (prompt == Prompt::Window || sudo.isEmpty())) {
        return std::make_unique<ToChild>(pkexec, QStringList{program, flag});
    }
    const QStringList options = prompt == Prompt::Terminal ? QStringList{"--"} : QStringList{"--non-interactive", "--"};
    return sudo.isEmpty() ? nullptr : std::make_unique<ToChild>(sudo, options + QStringList{program, flag});
}

std::unique_ptr<Channel> channelToParent(const QStringList& /*arguments*/) {
    // Ctrl-C reaches the whole terminal. The parent passes it on as a request, which a package manager's run outlasts.
    for (const int number : {SIGINT, SIGHUP, SIGPIPE}) {
        std::signal(number, SIG_IGN);
    }
    return std::make_unique<ToParent>();
}

QString signerOf(const QString& /*path*/) {
    return {}; // Linux programs come from the package manager, which checks its own signatures
}

} // namespace gpusetup::platform

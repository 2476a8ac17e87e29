#include "flow/worker.h"

#include "base/text.h"
#include "fetch/child_route.h"
#include "platform/tree.h"
#include "verify/helper_process.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QThread>

#include <future>

namespace gpusetup {
namespace {

void send(platform::Channel& channel, const QJsonObject& message) {
    channel.write(QJsonDocument(message).toJson(QJsonDocument::Compact) + '\n');
}

/// One JSON object a line. Empty if none has come yet; nothing if the other side has gone.
std::optional<QJsonObject> receive(platform::Channel& channel, QByteArray& unread) {
    if (!unread.contains('\n')) {
        const std::optional<QByteArray> more = channel.read();
        if (!more || unread.size() > (16 << 20)) {
            return std::nullopt;
        }
        unread += *more;
    }
    const QByteArray line = unread.left(unread.indexOf('\n') + 1);
    unread.remove(0, line.size());
    return QJsonDocument::fromJson(line).object();
}

/// The wizard has the command line do the work if that is beside it, so that root loads no window system.
QString workerProgram() {
    const QString self = QCoreApplication::applicationFilePath();
    const QString sibling = parentOf(self) + "/gpusetup";
    return nameOf(self) == "gpusetup-wizard" && platform::exists(sibling) ? sibling : self;
}

QJsonObject answerTo(const Host& host, const QJsonObject& step, Progress& progress) {
    try {
        return {{"result", performStep(host, step, progress)}};
    } catch (...) {
        return {{"error", Error::current().toJson()}};
    }
}

int serve(platform::Channel& channel, const Host& host) {
    QByteArray unread;
    send(channel, {{"ready", true}});
    while (const std::optional<QJsonObject> step = receive(channel, unread)) {
        if (step->isEmpty() || step->contains("cancel")) {
            continue;
        }
        adoptRoute(step->value("route").toObject());
        Progress progress;
        std::future<QJsonObject> answer =
            std::async(std::launch::async, [&] { return answerTo(host, *step, progress); });
        for (QString told; answer.wait_for(std::chrono::seconds(0)) != std::future_status::ready; QThread::msleep(10)) {
            if (const std::optional<QJsonObject> message = receive(channel, unread);
                !message || message->contains("cancel")) {
                progress.cancellation.request();
            }
            if (const QString activity = progress.snapshot().activity; std::exchange(told, activity) != activity) {
                send(channel, {{"activity", activity}});
            }
        }
        send(channel, answer.get());
    }
    return 0;
}

} // namespace

Worker::Worker(Host host, Progress& progress) : _host(std::move(host)) {
    if (_host.elevated) {
        return;
    }
    progress.describe(Part::Settings, {}); // a progress line would be drawn over sudo's question
    _channel = platform::startElevated(workerProgram(), workerFlag, _host.prompt);
    while (const std::optional<QJsonObject> message = _channel ? receive(*_channel, _unread) : std::nullopt) {
        if (message->contains("ready")) {
            return;
        }
        progress.cancellation.throwIfRequested();
    }
    throw Error(ErrorCode::ElevationRefused, Tr::tr("This takes administrator rights, and they were not granted."),
                Tr::tr("Ask an administrator to run it, or install for yourself with --scope user."));
}

QJsonObject Worker::perform(const QJsonObject& step, Progress& progress) {
    if (!_channel) {
        return performStep(_host, step, progress);
    }
    QJsonObject routed = step;
    routed["route"] = routeForWorker();
    send(*_channel, routed);
    bool cancelled = false;
    while (const std::optional<QJsonObject> message = receive(*_channel, _unread)) {
        if (message->contains("result")) {
            return message->value("result").toObject();
        }
        if (message->contains("error")) {
            throw Error::fromJson(message->value("error").toObject());
        }
        if (message->contains("activity")) {
            progress.describe(step["step"].toString().contains("driver") || step["kind"] == "driver" ? Part::Driver
                                                                                                     : Part::Settings,
                              message->value("activity").toString());
        }
        if (progress.cancellation.isRequested() && !std::exchange(cancelled, true)) {
            send(*_channel, {{"cancel", true}});
        }
    }
    throw Error(ErrorCode::BadState,
                Tr::tr("The part of gpusetup that has administrator rights ended without an answer."),
                Tr::tr("Run the same command again: it first puts back what was left half done."));
}

std::optional<int> serveIfAsked(int argc, char** argv, const Host& host) {
    if (const std::optional<int> code = runHelperIfAsked(argc, argv)) {
        return code;
    }
    platform::prepareProcess();
    if (argc < 2 || qstrcmp(argv[1], workerFlag) != 0) {
        return std::nullopt;
    }
    const QCoreApplication application(argc, argv);
    const std::unique_ptr<platform::Channel> channel = platform::channelToParent(QCoreApplication::arguments().mid(2));
    Host own = host;
    own.elevated = true; // it must never start another
    return channel ? serve(*channel, own) : 1;
}

} // namespace gpusetup

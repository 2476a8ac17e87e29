#pragma once

#include "base/progress.h"
#include "flow/host.h"

#include <QJsonObject>

namespace gpusetup {

inline constexpr auto workerFlag = "--internal-worker";

/// All that is done with administrator rights goes through here, as typed steps that worker_steps.cpp validates.
/// A process that has the rights does them itself; any other starts a worker, so that no window ever runs elevated.
class Worker {
  public:
    /// Asks for the rights. Throws ErrorCode::ElevationRefused.
    Worker(Host host, Progress& progress);

    /// Gives the step's result, or throws its error.
    QJsonObject perform(const QJsonObject& step, Progress& progress);

  private:
    Host _host;
    std::unique_ptr<platform::Channel> _channel;
    QByteArray _unread;
};

QJsonObject performStep(const Host& host, const QJsonObject& step, Progress& progress);

/// Every main calls this first. If this process was started as a worker or a helper, it does that work and gives the
/// exit code.
std::optional<int> serveIfAsked(int argc, char** argv, const Host& host = {});

} // namespace gpusetup

#pragma once

#include <QJsonObject>
#include <QProcessEnvironment>

/// Hands this process's proxy and certificates to the programs that it starts. Never in arguments, which all can read.
namespace gpusetup {

/// For uv, pip and the package managers.
void passRouteOn(QProcessEnvironment& environment);

/// For the worker, whose environment is another user's.
QJsonObject routeForWorker();
void adoptRoute(const QJsonObject& route);

} // namespace gpusetup

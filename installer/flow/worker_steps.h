#pragma once

#include "driver/offer.h"
#include "flow/pinned_stack.h"

#include <QJsonObject>

/// The steps that a Worker takes. None holds a command or names a program to run.
namespace gpusetup::steps {

/// Installs in system scope. Each download has a local copy, which is hashed again as it is copied.
QJsonObject install(const PinnedStack& stack, const Request& request, const QString& requestKey);
QJsonObject uninstall(const QString& id, bool keepVenv);
QJsonObject use(const QString& id);
/// Runs one of the catalog's signed installers, "vc_runtime" or "driver", from a copy that the user can't change.
QJsonObject runInstaller(const QString& kind, const QString& path);

QJsonObject simulateDriver(const DriverChoiceKey& key);
/// `shown` is what the user agreed to.
QJsonObject installDriver(const DriverChoiceKey& key, const Transaction& shown);
QJsonObject removeDriver();

/// The newest g++ on offer up to this major version.
QJsonObject installCompiler(int newest);

} // namespace gpusetup::steps

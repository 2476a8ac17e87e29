#pragma once

#include "base/progress.h"
#include "fetch/cache.h"
#include "flow/installs.h"

/// What can be done with installs that are already there, in either scope.
namespace gpusetup {

struct ManageResult {
    bool changed = false;
    QStringList kept; ///< what the user added, which stays
    QStringList warnings;
};

/// Makes new shells use this install's toolkit.
ManageResult useInstall(const Host& host, const QString& id);

struct UninstallPreview {
    QStringList steps;
    QStringList gainedPackages;
};
UninstallPreview previewUninstall(const FoundInstall& install);

ManageResult uninstall(const Host& host, const FoundInstall& install, bool keepVenv, const Cancellation& cancellation);

/// Whether there is a driver that gpusetup installed and can take back.
bool canRemoveDriver(const Host& host);
void removeDriver(const Host& host);

struct CacheState {
    QString folder;
    qint64 bytes = 0;
    QList<Cache::Item> items;
};
CacheState describeCache(const Host& host, Scope scope);
void clearCache(const Host& host, Scope scope);

} // namespace gpusetup

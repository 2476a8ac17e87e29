#pragma once

#include "apply/store.h"
#include "base/progress.h"
#include "fetch/cache.h"
#include "flow/host.h"

/// What can be done with installs that are already there, in either scope.
namespace gpusetup {

struct FoundInstall {
    Record record;
    Store store;

    bool isActive() const { return store.activeId == record.id; }
};

struct Installs {
    QList<FoundInstall> found;
    QMap<QString, Error> unreadable;
};

/// Tidies up after a crash first, if no other gpusetup is at work.
Installs listInstalls(const Host& host);

/// With an empty id: the active install, or else the newest. Throws if there is none.
FoundInstall requireInstall(const Host& host, const QString& id);

/// Throws if another gpusetup is changing a scope that this user could change.
void refuseIfBusy(const Host& host);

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

qint64 sizeOf(const Record& record);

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

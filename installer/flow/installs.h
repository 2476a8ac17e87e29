#pragma once

#include "apply/store.h"
#include "flow/host.h"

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

qint64 sizeOf(const Record& record);

/// Throws if another gpusetup is changing a scope that this user could change.
void refuseIfBusy(const Host& host);

} // namespace gpusetup

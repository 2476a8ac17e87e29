#include "flow/installs.h"

#include "apply/desktop.h"
#include "apply/lock.h"
#include "base/text.h"
#include "platform/tree.h"
#include "python/venv.h"

namespace gpusetup {

Installs listInstalls(const Host& host) {
    Installs installs;
    for (const Scope scope : {Scope::User, Scope::System}) {
        Lock::recoverIfIdle(host.folders(scope));
        const Store store = Store::load(host.folders(scope));
        installs.unreadable.insert(store.unreadable);
        for (const Record& record : store.records) {
            installs.found.append({record, store});
        }
    }
    return installs;
}

FoundInstall requireInstall(const Host& host, const QString& id) {
    const Installs installs = listInstalls(host);
    QStringList ids;
    for (const FoundInstall& install : installs.found) {
        if (id.isEmpty() ? install.isActive() : install.record.id == id) {
            return install;
        }
        ids << install.record.id;
    }
    if (id.isEmpty() && !ids.isEmpty()) {
        return installs.found.last();
    }
    if (const auto damaged = id.isEmpty() ? installs.unreadable.begin() : installs.unreadable.find(id);
        damaged != installs.unreadable.end()) {
        throw Error(*damaged);
    }
    if (ids.isEmpty()) {
        throw Error(ErrorCode::UnknownInstall, Tr::tr("gpusetup has installed nothing here."),
                    Tr::tr("Start with: gpusetup install"));
    }
    throw Error(ErrorCode::UnknownInstall, Tr::tr("There is no install called \"%1\".").arg(id),
                Tr::tr("Choose from: %1.").arg(ids.join(", ")));
}

qint64 sizeOf(const Record& record) {
    qint64 bytes = stackOf(record, false).bytes;
    for (const InstalledPackage& package : record.python ? packagesIn(record.venv()) : QList<InstalledPackage>()) {
        for (const Entry& entry : filesOf(record.venv(), package)) {
            bytes += entry.size;
        }
    }
    return bytes;
}

void refuseIfBusy(const Host& host) {
    for (const Scope scope : {Scope::User, Scope::System}) {
        if (const Folders folders = host.folders(scope); platform::isWritable(folders.state)) {
            const Lock lock(folders);
        }
    }
}

} // namespace gpusetup

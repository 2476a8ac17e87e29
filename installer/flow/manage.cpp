#include "flow/manage.h"

#include "apply/desktop.h"
#include "apply/environment.h"
#include "apply/lock.h"
#include "apply/toolkit_files.h"
#include "apply/venv_files.h"
#include "base/json.h"
#include "base/log.h"
#include "base/text.h"
#include "driver/driver_record.h"
#include "driver/restart.h"
#include "flow/worker.h"
#include "flow/worker_steps.h"
#include "platform/tree.h"

namespace gpusetup {
namespace {

/// The ids of the other installs that use this one's toolkit.
QStringList sharersOf(const Record& record, const Store& store) {
    QStringList ids;
    for (const Record& holder : record.ownsToolkit() ? store.holdersOf(record.prefix()) : QList<Record>()) {
        ids << holder.id;
    }
    ids.removeAll(record.id);
    return ids;
}

/// The newest of the others that wants to be in the shell, one with a toolkit first.
QString successorOf(const QString& id, const Store& store) {
    const Record* best = nullptr;
    for (const Record& record : store.records) {
        if (record.id != id && record.modifiesEnvironment && !record.isAddOn() &&
            (best == nullptr || record.toolkit || !best->toolkit)) {
            best = &record;
        }
    }
    return best != nullptr ? best->id : QString();
}

void appendBelow(QStringList& list, const QString& folder, const QStringList& paths) {
    for (const QString& path : paths) {
        list << folder + '/' + path;
    }
}

bool needsWorker(const Host& host, const FoundInstall& install) {
    return install.record.scope == Scope::System && !host.elevated;
}

ManageResult delegate(const Host& host, const QJsonObject& step) {
    Progress progress;
    const QJsonObject json = Worker(host, progress).perform(step, progress);
    return {json["changed"].toBool(), stringsOf(json["kept"]), stringsOf(json["warnings"])};
}

/// Runs `work` on the scope's store as it is once the lock is held, and saves it.
ManageResult changeStore(const Host& host, const Folders& folders,
                         const std::function<void(Journal&, Store&, ManageResult&)>& work) {
    const Lock lock(folders);
    Store store = Store::load(folders);
    ManageResult result;
    result.changed = Journal::inTransaction(folders.state, host.onJournalStep, [&](Journal& journal) {
        journal.forgetUndo();
        work(journal, store, result);
        result.warnings += applyDesktop(journal, store);
        store.save(journal);
    });
    return result;
}

} // namespace

ManageResult useInstall(const Host& host, const QString& id) {
    const FoundInstall install = requireInstall(host, id);
    if (needsWorker(host, install)) {
        return delegate(host, steps::use(install.record.id));
    }
    return changeStore(host, install.store.folders, [&](Journal& journal, Store& store, ManageResult& result) {
        store.activeId = install.record.id;
        result.warnings = applyEnvironment(journal, store);
    });
}

UninstallPreview previewUninstall(const FoundInstall& install) {
    const Record& record = install.record;
    const QStringList sharers = sharersOf(record, install.store);
    UninstallPreview preview;
    if (!sharers.isEmpty()) {
        preview.steps << Tr::tr("Leave the toolkit in %1, which %2 uses too.").arg(record.prefix(), sharers.join(", "));
    } else if (record.toolkit) {
        for (const Record& addOn : record.isAddOn() ? QList<Record>() : install.store.addOnsIn(record.prefix())) {
            preview.steps << Tr::tr("Uninstall %1, which was added to that toolkit.").arg(addOn.id);
        }
        preview.steps << Tr::tr("Remove the files that gpusetup put into %1.").arg(record.prefix());
        if (!record.toolkit->replaced.isEmpty()) {
            preview.steps << Tr::tr("Put back the files that they replaced.");
        }
    }
    if (record.python) {
        preview.steps << Tr::tr("Remove the virtual environment %1.").arg(record.venv());
        preview.gainedPackages = gainedPackages(*record.python);
    }
    if (install.isActive() && record.toolkit) {
        const Record* next = install.store.find(successorOf(record.id, install.store));
        preview.steps << (next != nullptr && next->toolkit
                              ? Tr::tr("Switch new shells to %1.").arg(next->id)
                              : Tr::tr("Take gpusetup's settings out of the environment."));
    }
    return preview;
}

ManageResult uninstall(const Host& host, const FoundInstall& install, bool keepVenv, const Cancellation& cancellation) {
    if (needsWorker(host, install)) {
        return delegate(host, steps::uninstall(install.record.id, keepVenv));
    }
    return changeStore(host, install.store.folders, [&](Journal& journal, Store& store, ManageResult& result) {
        const Record* found = store.find(install.record.id);
        if (found == nullptr) {
            return;
        }
        const Record record = *found;
        logLine("uninstall " + record.id);
        if (record.toolkit && sharersOf(record, store).isEmpty()) {
            for (const Record& addOn : record.isAddOn() ? QList<Record>() : store.addOnsIn(record.prefix())) {
                removeAddOn(journal, store, addOn);
            }
            appendBelow(result.kept, record.prefix(), removeToolkit(journal, *record.toolkit));
        }
        if (record.python && keepVenv) {
            result.kept << record.venv();
        } else if (record.python) {
            appendBelow(result.kept, record.venv(), removeVenv(journal, *record.python));
        }
        if (!keepVenv) {
            journal.discard(record.jupyterKernel);
        }
        store.forget(record.id);
        if (store.activeId == record.id || store.records.isEmpty()) {
            store.activeId = successorOf(record.id, store);
            result.warnings = applyEnvironment(journal, store);
        }
        cancellation.throwIfRequested();
    });
}

bool canRemoveDriver(const Host& host) {
    return hasDriverRecord(host.folders(Scope::System).state);
}

void removeDriver(const Host& host) {
    delegate(host, steps::removeDriver());
    if (const std::optional<PendingRestart> restart = pendingRestart(host.systemRoot)) {
        forgetRestart(*restart);
    }
}

CacheState describeCache(const Host& host, Scope scope) {
    const Cache cache(host.folders(scope).cache);
    return {cache.folder(), treeSize(cache.folder()), cache.items()};
}

void clearCache(const Host& host, Scope scope) {
    const Folders folders = host.folders(scope);
    if (namesIn(folders.cache).isEmpty()) {
        return;
    }
    const Lock lock(folders);
    Cache(folders.cache).clear();
}

} // namespace gpusetup

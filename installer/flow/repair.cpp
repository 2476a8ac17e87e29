#include "flow/repair.h"

#include "apply/desktop.h"
#include "apply/environment.h"
#include "apply/lock.h"
#include "flow/planning.h"
#include "flow/worker.h"
#include "flow/worker_steps.h"
#include "flow/workshop.h"
#include "platform/tree.h"
#include "unpack/layout.h"

namespace gpusetup {
namespace {

QString make(Workshop& workshop, const Host& host, const Fix& fix) {
    using enum Fix::Kind;
    workshop.progress.describe(Part::Settings, fix.description);
    const Record* found = workshop.store.find(fix.target);
    if (fix.kind == RestoreFiles && found != nullptr) {
        const Record record = *found;
        restoreToolkit(workshop, record);
        restorePackages(workshop, *workshop.store.find(record.id));
    } else if (fix.kind == RestoreSettings) {
        applyEnvironment(workshop.journal, workshop.store);
        applyDesktop(workshop.journal, workshop.store);
    } else if (fix.kind == RebuildLinks) {
        rebuildLinks(workshop, fix);
    } else if (fix.kind == AddZlib) {
        workshop.journal.putFile(fix.target + '/' + zlibName, carriedZlib());
    } else if (fix.kind == ChooseCompiler || fix.kind == InstallCompiler) {
        if (fix.kind == InstallCompiler) {
            Worker(host, workshop.progress)
                .perform(steps::installCompiler(fix.details.value(0).toInt()), workshop.progress);
        }
        chooseCompiler(workshop, fix.target);
    } else if (fix.kind == SwapTorch) {
        return swapTorch(workshop, fix.target);
    }
    return fix.description;
}

} // namespace

Diagnosis examine(const Host& host, const Catalog& catalog, const std::optional<QString>& interpreter,
                  Progress& progress) {
    Patient patient{catalog, detectThisComputer(host, catalog, false, progress.cancellation), host.systemRoot, {}};
    for (const Scope scope : {Scope::User, Scope::System}) {
        Lock::recoverIfIdle(host.folders(scope));
        patient.stores << Store::load(host.folders(scope));
    }
    return diagnose(patient, interpreter ? *interpreter : usualPython(patient), progress);
}

QStringList repair(const Host& host, const Catalog& catalog, const Diagnosis& diagnosis, const Request& wishes,
                   Progress& progress) {
    const QList<Fix> fixes = diagnosis.fixes();
    QStringList done;
    for (const Scope scope : {Scope::User, Scope::System}) {
        if (std::ranges::count(fixes, scope, &Fix::scope) == 0) {
            continue;
        }
        const Folders folders = host.folders(scope);
        const Lock lock(folders);
        const Cache cache(folders.cache, host.retries);
        const auto tidy = qScopeGuard([&] { removeTree(cache.folder() + "/work"); });
        Store store = Store::load(folders);
        Journal::inTransaction(folders.state, host.onJournalStep, [&](Journal& journal) {
            journal.keepForUndo();
            Workshop workshop{catalog, diagnosis.machine, wishes, cache, journal, store, progress};
            for (const Fix& fix : fixes) {
                done += fix.scope == scope ? QStringList{make(workshop, host, fix)} : QStringList();
            }
            store.save(journal);
            progress.cancellation.throwIfRequested();
        });
    }
    return done;
}

bool canUndoRepair(const Host& host) {
    return Journal::canUndo(host.folders(Scope::User).state) ||
           (host.elevated && Journal::canUndo(host.folders(Scope::System).state));
}

void undoRepair(const Host& host) {
    for (const Scope scope : {Scope::User, Scope::System}) {
        if (const Folders folders = host.folders(scope);
            Journal::canUndo(folders.state) && platform::isWritable(folders.state)) {
            const Lock lock(folders);
            Journal::undoKept(folders.state);
        }
    }
}

} // namespace gpusetup

#include "apply/desktop.h"
#include "apply/environment.h"
#include "apply/placement.h"
#include "apply/toolkit_files.h"
#include "apply/venv_files.h"
#include "base/text.h"
#include "driver/restart.h"
#include "flow/install_job.h"
#include "flow/pipeline.h"
#include "platform/system.h"
#include "platform/tree.h"
#include "unpack/layout.h"
#include "verify/verify.h"

namespace gpusetup {
namespace {

/// cuDNN's lib and include become the folders that the existing toolkit really uses.
StagedTree fittedTo(const QString& prefix, const StagedTree& cudnn, const QString& folder) {
    const QHash<QString, QString> real{{"lib", realFolderIn(prefix, "lib")},
                                       {"include", realFolderIn(prefix, "include")}};
    StagedTree fitted(folder);
    fitted.absorb(cudnn, [&](const QString& path) {
        const QString top = path.section('/', 0, 0);
        return real.value(top, top) + path.mid(top.size());
    });
    return fitted;
}

void noteIfNew(Store& store, const QString& folder) {
    if (!platform::exists(folder)) {
        store.madeFolders << folder;
    }
}

} // namespace

struct InstallJob::Staging {
    std::optional<StagedTree> toolkit;
    QString venvScratch;
};

InstallJob::Staging InstallJob::stage(Journal& journal, Progress& progress) {
    const Record& record = _proposal.record;
    const Plan& plan = _proposal.plan;
    const QString toolkitScratch = _proposal.buildsToolkit() ? journal.scratchFor(record.prefix()) : QString();
    Staging staging{.venvScratch = _packages ? journal.scratchFor(record.venv()) : QString()};
    if (toolkitScratch.isEmpty() && !_packages) {
        return staging;
    }
    PackageJob packages;
    if (_packages) {
        const QString venv = staging.venvScratch + "/venv";
        _packages->uv.makeVenv(venv, _packages->python, progress.cancellation);
        packages = {_packages->wheels, venv,
                    [&, &uv = _packages->uv, venv](const QList<Download>& wheels, const Cancellation& stop) {
                        uv.stagePackages({}, platform::venvPython(venv), wheels, _cache, staging.venvScratch + "/uv",
                                         stop);
                    }};
    }
    StagedTree tree = fetchAndUnpack(_toolkitDownloads, packages, _cache,
                                     toolkitScratch.isEmpty() ? staging.venvScratch : toolkitScratch, progress);
    if (_proposal.buildsToolkit()) {
        QList<Download> components = _toolkitDownloads;
        if (_localCudnn) {
            progress.describe(Part::Cudnn, Tr::tr("Copying cuDNN"));
            StagedTree local(toolkitScratch + "/local");
            stageLocalCudnn(*_localCudnn, local, progress.cancellation);
            tree.absorb(local);
            components.append({.name = "cudnn", .version = _localCudnn->version.text()});
        }
        if (platform::isWindows && plan.cudnn && plan.installsCudnn() &&
            plan.cudnn->version < _catalog.zlibwapiBefore &&
            !(record.isAddOn() && platform::exists(record.prefix() + "/bin/" + zlibName) &&
              _store.addOnsIn(record.prefix()).isEmpty())) {
            addZlib(tree);
        }
        if (plan.cuda) {
            finishToolkit(tree, *plan.cuda, components);
        }
        staging.toolkit = record.isAddOn() ? fittedTo(record.prefix(), tree, toolkitScratch + "/fitted") : tree;
    }
    progress.finish(Part::Toolkit);
    progress.finish(Part::Cudnn);
    progress.finish(Part::Framework);
    return staging;
}

void InstallJob::applyToolkit(Journal& journal, const StagedTree& staged, ToolkitRecord& toolkit) {
    for (const Record& addOn : _store.addOnsIn(toolkit.prefix)) {
        removeAddOn(journal, _store, addOn);
    }
    const QList<Record> holders = toolkit.addOn ? QList<Record>() : _store.holdersOf(toolkit.prefix);
    if (const Record old = holders.value(0); old.toolkit) {
        removeToolkit(journal, *old.toolkit);
    }
    noteIfNew(_store, toolkit.prefix);
    placeToolkit(journal, staged, toolkit);
    for (Record sharer : holders) {
        sharer.toolkit = toolkit;
        _store.put(sharer);
    }
}

void InstallJob::applyVenv(Journal& journal, const QString& scratch, PythonRecord& python,
                           const Cancellation& cancellation) {
    if (!_packages || !_proposal.plan.framework) {
        return;
    }
    if (const Record* previous = _store.find(_proposal.record.id); previous != nullptr && previous->python) {
        removeVenv(journal, *previous->python);
    }
    QString interpreter = _packages->python;
    if (!python.fetchedPython.isEmpty()) {
        // uv writes the folder's path into the Python, so it is unpacked again where it will stay.
        const QString empty = journal.scratchFor(parentOf(python.fetchedPython)) + "/python";
        platform::makeFolder(empty);
        journal.move(empty, python.fetchedPython);
        interpreter = _packages->uv.fetchPython(_proposal.plan.framework->python, python.fetchedPython, cancellation);
    }
    QStringList usersFiles;
    walkTree(python.venv, [&](const QString& path, platform::FileKind kind) {
        if (kind != platform::FileKind::Folder && !path.contains(".gpusetup-")) {
            usersFiles << path;
        }
    });
    noteIfNew(_store, python.venv);
    mergeTree(journal, scratch + "/venv", python.venv, [&](const QString& path) -> bool {
        throw Error(ErrorCode::FolderOccupied,
                    Tr::tr("%1 is in the way, and gpusetup did not put it there.").arg(python.venv + '/' + path),
                    Tr::tr("Move it away, or choose another folder with --venv."));
    });
    _packages->uv.settleVenv(python.venv, interpreter, _proposal.record.id, cancellation);
    takeStock(python, usersFiles);
}

QStringList InstallJob::apply(Journal& journal, const Staging& staging, const Cancellation& cancellation) {
    Record& record = _proposal.record;
    const Record* found = _store.find(record.id);
    const std::optional<Record> previous = found != nullptr ? std::optional(*found) : std::nullopt;
    if (staging.toolkit && record.toolkit) {
        applyToolkit(journal, *staging.toolkit, *record.toolkit);
    }
    if (!staging.venvScratch.isEmpty() && record.python) {
        applyVenv(journal, staging.venvScratch, *record.python, cancellation);
    }
    const bool same =
        previous && !staging.toolkit && staging.venvScratch.isEmpty() && previous->prefix() == record.prefix() &&
        previous->libraryPath == record.libraryPath && previous->modifiesEnvironment == record.modifiesEnvironment &&
        previous->plan().targets() == record.plan().targets() && previous->plan().whatIf == record.plan().whatIf;
    if (!same) {
        record.files = filesToRecord();
        record.installed = QDateTime::currentDateTimeUtc();
        _store.put(record);
    }
    if (_proposal.activates) {
        _store.activeId = record.id;
    }
    QStringList warnings = _proposal.activates ? applyEnvironment(journal, _store) : QStringList();
    warnings += applyDesktop(journal, _store);
    _store.save(journal);
    return warnings;
}

void InstallJob::installHere(InstallResult& result, Progress& progress) {
    result.changed |= Journal::inTransaction(_folders.state, _host.onJournalStep, [&](Journal& journal) {
        const Staging staging = stage(journal, progress);
        progress.cancellation.throwIfRequested();
        installDriver(result, progress);
        progress.describe(Part::Settings, Tr::tr("Putting everything in place"));
        // Once the driver is in, "cancelled, and as it was" would not be true.
        const Cancellation cancellation(_driver ? nullptr : &progress.cancellation);
        result.warnings += apply(journal, staging, cancellation);
        cancellation.throwIfRequested();
    });
}

QList<Check> InstallJob::check(Checking checking, Progress& progress) {
    if (checking == Checking::UnlessRepeated && _proposal.record.proof == Record::Proof::Checked) {
        return {Check::skipped("checks", Tr::tr("Nothing has changed since the checks were run.") + ' ' +
                                             Tr::tr("Run them with: gpusetup verify"))};
    }
    return checking == Checking::Never ? QList<Check>() : verifyInstall(_proposal.record, _store, progress);
}

/// A transaction of its own, since a helpdesk's detection rule must not hold before all else is done.
void InstallJob::markReady(Record::Proof proof, InstallResult& result) {
    const Record* found = _store.find(result.record.id);
    if (delegates() || found == nullptr || found->proof == proof) {
        return;
    }
    try {
        Journal::inTransaction(_folders.state, _host.onJournalStep, [&, record = *found](Journal& journal) mutable {
            record.proof = proof;
            _store.put(record);
            applyDesktop(journal, _store);
            _store.save(journal);
        });
    } catch (const Error& error) {
        result.warnings << error.message();
    }
}

InstallResult InstallJob::run(Checking checking, Progress& progress) {
    InstallResult result;
    obtainRights(result, progress);
    if (_driver) {
        progress.expect(Part::Driver, 0);
    }
    for (const Download& download : downloads()) {
        progress.expect(download.part, download.size);
    }
    progress.expect(Part::Settings, 0);
    if (checking != Checking::Never) {
        progress.expect(Part::Checks, 0);
    }
    const auto awake = platform::holdOffSleep(Tr::tr("Installing %1").arg(_proposal.plan.summary()));
    installVcRuntime(result, progress);
    delegates() ? installThroughWorker(result, progress) : installHere(result, progress);
    _worker.reset();
    progress.finish(Part::Settings);
    if (const std::optional<PendingRestart> restart = awaitedRestart()) {
        result.restartNeeded = true;
        result.beforeRestart = restart->notes;
    }
    result.record = _proposal.record;
    result.active = _store.activeId == result.record.id;
    result.downloadedBytes = isOffline() ? 0 : progress.transferredBytes();
    try {
        using enum Record::Proof;
        result.checks = check(checking, progress);
        const Record::Proof passed =
            result.checks.isEmpty() || result.restartNeeded ? std::max(Unchecked, result.record.proof) : Checked;
        markReady(failureAmong(result.checks) ? None : passed, result);
    } catch (const Error& error) {
        // The install stands, so this is not a failure after which everything was put back.
        const QString why =
            error.code() == ErrorCode::Cancelled ? Tr::tr("The checks were cancelled.") : error.message();
        result.checks = {Check::skipped("checks", why + ' ' + Tr::tr("Run them with: gpusetup verify"))};
    }
    return result;
}

} // namespace gpusetup

#include "flow/repair.h"

#include "apply/desktop.h"
#include "apply/environment.h"
#include "apply/lock.h"
#include "base/text.h"
#include "flow/pipeline.h"
#include "flow/planning.h"
#include "flow/worker.h"
#include "flow/worker_steps.h"
#include "platform/sha256.h"
#include "platform/tree.h"
#include "unpack/layout.h"
#include "verify/file_check.h"

#include <QRegularExpression>

namespace gpusetup {
namespace {

/// Unpacks only the downloads that held the damaged files.
StagedTree stageAgain(Workshop& workshop, const Record& record, const ToolkitRecord& toolkit,
                      const QStringList& damaged) {
    const PinnedStack stack = pinnedStackFromJson(record.files, record.id);
    const auto isNeeded = [&](const QString& name) {
        return std::ranges::any_of(damaged, [&](const QString& path) { return toolkit.files[path].origin == name; });
    };
    QList<Download> needed = stack.toolkit;
    needed.removeIf([&](const Download& download) { return !isNeeded(download.name); });
    const QString scratch = workshop.journal.scratchFor(parentOf(toolkit.prefix));
    StagedTree tree = fetchAndUnpack(needed, {}, workshop.cache, scratch, workshop.progress);
    const Plan plan = adoptPlan(record.plan(), workshop.catalog, workshop.machine);
    QList<Download> components = stack.toolkit;
    if (!toolkit.archive.isEmpty() && plan.cudnn) {
        components.append({.name = "cudnn", .version = plan.cudnn->version.text()});
        if (std::ranges::any_of(damaged, [](const QString& path) { return path.contains("cudnn"); })) {
            stageLocalCudnn(openLocalCudnn(toolkit.archive, scratch + "/local", plan.platform, plan.cudnn->cudaMajor,
                                           workshop.progress.cancellation),
                            tree, workshop.progress.cancellation);
        }
    }
    if (platform::isWindows) {
        tree.addFile("bin/zlibwapi.dll", readFile(":/zlibwapi.dll"));
    }
    if (plan.cuda) {
        finishToolkit(tree, *plan.cuda, components);
    }
    return tree;
}

void rebuildLinks(Workshop& workshop, const Fix& fix) {
    for (qsizetype index = 0; index + 1 < fix.details.size(); index += 2) {
        const QString copy = fix.target + '/' + fix.details[index];
        if (sha256OfFile(copy, workshop.progress.cancellation) ==
            sha256OfFile(fix.target + '/' + fix.details[index + 1], workshop.progress.cancellation)) {
            workshop.journal.putLink(copy, fix.details[index + 1]);
        }
    }
}

void chooseCompiler(Workshop& workshop, const QString& toolkit) {
    const QString compiler =
        workingCompiler(toolkit, workshop.store.folders.systemRoot, workshop.progress.cancellation);
    if (compiler.isEmpty()) {
        throw Error(ErrorCode::InstallerFailed, Tr::tr("nvcc accepts none of the compilers here."),
                    Tr::tr("Install a newer toolkit with gpusetup install."));
    }
    static const QRegularExpression earlier(R"(\ncompiler-bindir *=.*\n)");
    const QString profile = "bin/nvcc.profile";
    // nvcc wants a folder with these two names in it. In bin they would hide the user's own compiler.
    const QString folder = "host-compiler";
    const QStringList links{folder + "/gcc", folder + "/g++"};
    for (const QString& link : links) {
        workshop.journal.putLink(toolkit + '/' + link, compiler);
    }
    const QByteArray content = (QString::fromUtf8(readFile(toolkit + '/' + profile)).remove(earlier) +
                                "\ncompiler-bindir = $(_HERE_)/../" + folder + '\n')
                                   .toUtf8();
    workshop.journal.putFile(toolkit + '/' + profile, content);
    for (Record holder : workshop.store.holdersOf(toolkit)) {
        if (holder.toolkit) {
            holder.toolkit->files[folder] = {platform::FileKind::Folder};
            for (const QString& link : links) {
                holder.toolkit->files[link] = {.kind = platform::FileKind::Link, .target = compiler};
            }
            holder.toolkit->files[profile].size = content.size();
            holder.toolkit->files[profile].sha256 = sha256Of(content);
        }
        workshop.store.put(holder);
    }
}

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
        workshop.journal.putFile(fix.target + "/zlibwapi.dll", readFile(":/zlibwapi.dll"));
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

void restoreToolkit(Workshop& workshop, const Record& record) {
    const ToolkitRecord toolkit = record.toolkit.value_or(ToolkitRecord());
    const QStringList damaged =
        compareToolkit(toolkit, workshop.store, {record.installed}, workshop.progress.cancellation).paths;
    if (damaged.isEmpty()) {
        return;
    }
    const StagedTree tree = stageAgain(workshop, record, toolkit, damaged);
    ToolkitRecord restored = toolkit;
    for (const QString& path : damaged) { // a folder comes before its content
        const Entry entry = toolkit.files[path];
        const QString target = toolkit.prefix + '/' + path;
        workshop.journal.discard(target);
        if (entry.kind == platform::FileKind::Folder) {
            workshop.journal.makeFolders(target);
        } else if (entry.kind == platform::FileKind::Link) {
            workshop.journal.putLink(target, entry.target);
        } else {
            // cuDNN in someone else's toolkit lies under other folders than in its download.
            const auto same =
                std::find_if(tree.inventory().keyBegin(), tree.inventory().keyEnd(), [&](const QString& other) {
                    return nameOf(other) == nameOf(path) && tree.inventory()[other].sha256 == entry.sha256;
                });
            const QString staged = tree.has(path) || same == tree.inventory().keyEnd() ? path : *same;
            workshop.journal.move(tree.root() + '/' + staged, target);
            restored.files[path] = tree.inventory()[staged];
        }
    }
    for (Record holder : toolkit.addOn ? QList{record} : workshop.store.holdersOf(toolkit.prefix)) {
        holder.toolkit = restored;
        workshop.store.put(holder);
    }
}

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

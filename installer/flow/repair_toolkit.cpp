#include "flow/workshop.h"

#include "base/text.h"
#include "flow/pinned_stack.h"
#include "flow/pipeline.h"
#include "platform/sha256.h"
#include "platform/tree.h"
#include "unpack/layout.h"
#include "verify/file_check.h"

#include <QFileInfo>

namespace gpusetup {
namespace {

constexpr auto realSuffix = ".real";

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
        addZlib(tree);
    }
    if (plan.cuda) {
        finishToolkit(tree, *plan.cuda, components);
    }
    return tree;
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
                    return nameOf(other) == nameOf(path).remove(realSuffix) &&
                           tree.inventory()[other].sha256 == entry.sha256;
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
    // nvcc asks the compiler for its version before it reads nvcc.profile, so only an argument or a variable will do,
    // and a variable would reach every other toolkit too.
    const QString nvcc = "bin/nvcc";
    const QString real = nvcc + realSuffix;
    const bool isWrapped = platform::exists(toolkit + '/' + real) && QFileInfo(toolkit + '/' + nvcc).size() < 4096;
    const QByteArray wrapper =
        QString("#!/bin/sh\n# Written by gpusetup doctor: nvcc with a compiler that it accepts.\n"
                "case \" $* \" in *\" -ccbin\"* | *\" --compiler-bindir\"*) exec %1 \"$@\" ;; esac\nexec %1 -ccbin %2 "
                "\"$@\"\n")
            .arg(shellQuoted(toolkit + '/' + real), shellQuoted(compiler))
            .toUtf8();
    if (!isWrapped) {
        workshop.journal.discard(toolkit + '/' + real);
        workshop.journal.move(toolkit + '/' + nvcc, toolkit + '/' + real);
    }
    workshop.journal.putFile(toolkit + '/' + nvcc, wrapper);
    platform::setMode(toolkit + '/' + nvcc, 0755);
    for (Record holder : workshop.store.holdersOf(toolkit)) {
        if (holder.toolkit) {
            Inventory& files = holder.toolkit->files;
            files.insert(real, Entry(files.value(isWrapped ? real : nvcc)));
            files.insert(
                nvcc,
                {platform::FileKind::File, wrapper.size(), sha256Of(wrapper), {}, true, files.value(real).origin});
        }
        workshop.store.put(holder);
    }
}

} // namespace gpusetup

#include "site/bundle.h"

#include "base/text.h"
#include "fetch/local_file.h"
#include "flow/pipeline.h"
#include "flow/preflight.h"
#include "platform/program.h"
#include "platform/tree.h"
#include "site/stack_file.h"
#include "unpack/extract.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QScopeGuard>

namespace gpusetup {
namespace {

constexpr auto stagingName = ".gpusetup-staging";

void copyInPieces(const QString& source, const QString& target, qint64 largest, const Cancellation& cancellation) {
    makeFolders(parentOf(target));
    qsizetype number = 1;
    QFile piece(QFileInfo(source).size() > largest ? pieceName(target, number) : target);
    openFile(piece, QIODevice::WriteOnly);
    readInPieces(source, cancellation, [&](QByteArrayView bytes) {
        while (piece.pos() + bytes.size() > largest) {
            const qint64 room = largest - piece.pos();
            writeAll(piece, bytes.first(room));
            bytes = bytes.sliced(room);
            piece.close();
            piece.setFileName(pieceName(target, ++number));
            openFile(piece, QIODevice::WriteOnly);
        }
        writeAll(piece, bytes);
    });
}

QStringList addPrograms(StagedTree& tree, const BundleContent& content, const Cancellation& cancellation) {
    QMap<QString, QString> files;
    for (const QString& path : content.programs) {
        files[nameOf(path)] = path;
    }
    QStringList warnings;
    for (const PinnedStack& stack : content.stacks) {
        const bool forWindows = stack.plan.os == OsKind::Windows;
        const auto suits = [&](const QString& path) {
            return forWindows == (path.endsWith(".exe") || path.endsWith(".msi"));
        };
        if (stack.plan.platform == content.ownPlatform) {
            files.insert(platform::ownProgramFiles());
        } else if (std::ranges::none_of(content.programs, suits)) {
            warnings << Tr::tr("gpusetup for %1 is not included: add it with --program.").arg(stack.plan.platform);
        }
    }
    for (const auto& [place, source] : files.asKeyValueRange()) {
        copyInto(tree, place, source, true, cancellation);
    }
    warnings.removeDuplicates();
    return warnings;
}

} // namespace

void BundleContent::add(const PinnedStack& stack) {
    const auto isSame = [&](const PinnedStack& other) {
        return other.plan.summary() == stack.plan.summary() &&
               std::ranges::equal(other.files(), stack.files(), {}, &Download::sha256, &Download::sha256);
    };
    if (std::ranges::none_of(stacks, isSame)) {
        stacks << stack;
    }
}

QList<Download> BundleContent::files() const {
    QList<Download> all;
    for (const PinnedStack& stack : stacks) {
        all += stack.files();
    }
    return distinctDownloads(all);
}

void requireBundleFolder(const QString& folder) {
    QStringList names = namesIn(folder);
    names.removeIf([](const QString& name) {
        return name == stagingName || name == "System Volume Information" || name == "lost+found";
    });
    if (!names.isEmpty() && names.contains(bundleListName)) {
        readBundle(folder);
    } else if (!names.isEmpty() || QFileInfo(folder).isFile()) {
        throw Error(ErrorCode::FolderOccupied,
                    Tr::tr("%1 already holds other files, which gpusetup won't overwrite.").arg(folder),
                    Tr::tr("Give %1 a new or empty folder.").arg("bundle"));
    }
    if (!platform::isWritable(nearestExisting(folder))) {
        throw Error(ErrorCode::NotWritable, Tr::tr("gpusetup may not write to %1.").arg(nearestExisting(folder)),
                    Tr::tr("Change the folder's permissions."));
    }
}

QStringList writeBundle(const QString& folder, const BundleContent& content, const Cache& cache, Progress& progress) {
    const QList<Download> files = content.files();
    QList<SpaceNeed> needs;
    for (const Download& file : files) {
        needs += {{cache.folder(), cache.bytesMissing(file)}, {folder, file.size}};
        progress.expect(file.part, file.size);
    }
    checkSpace(needs);
    fetchAll(files, cache, progress);

    const QString staging = folder + '/' + stagingName;
    const bool isNew = !platform::exists(folder);
    const auto tidy = qScopeGuard([&] { removeTree(isNew && namesIn(folder).size() == 1 ? folder : staging); });
    removeTree(staging);
    StagedTree tree(staging);
    for (const Download& file : files) {
        progress.describe(file.part, Tr::tr("Copying %1").arg(file.name));
        copyInPieces(cache.pathOf(file), staging + '/' + placeInBundle(file), content.largestFile,
                     progress.cancellation);
        progress.addUnpacked(file.part, file.size);
    }
    const QStringList warnings = addPrograms(tree, content, progress.cancellation);
    tree.addFile(bundleListName, QJsonDocument(stackFileJson(content.stacks)).toJson());
    platform::syncVolume(staging);
    for (const QString& name : namesIn(staging)) {
        if (platform::exists(folder + '/' + name)) {
            platform::move(folder + '/' + name, staging + "/old-" + name);
        }
        platform::move(staging + '/' + name, folder + '/' + name);
    }
    return warnings;
}

} // namespace gpusetup

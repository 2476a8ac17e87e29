#include "fetch/cache.h"

#include "base/log.h"
#include "base/text.h"
#include "fetch/partial_file.h"
#include "platform/sha256.h"
#include "platform/tree.h"

#include <QFileInfo>

namespace gpusetup {
namespace {

constexpr auto downloadsFolder = "/downloads-1/"; // the number is the layout's version
constexpr auto partialSuffix = ".part";

} // namespace

QString Cache::pathOf(const Download& download) const {
    return _folder + downloadsFolder + download.sha256 + '/' + download.fileName();
}

qint64 Cache::bytesMissing(const Download& download) const {
    const QString path = pathOf(download);
    return std::max<qint64>(0,
                            download.size - std::max(QFileInfo(path).size(), QFileInfo(path + partialSuffix).size()));
}

QString Cache::fetch(const Download& download, Progress& progress, const Cancellation& cancellation) const {
    Arrival arrival;
    Link link(1);
    fetch(download, arrival, link, progress, cancellation);
    return pathOf(download);
}

void Cache::fetch(const Download& download, Arrival& arrival, Link& link, Progress& progress,
                  const Cancellation& cancellation) const {
    const QString path = pathOf(download);
    // A local copy is always read, so that a damaged bundle shows on the computer that made it too.
    if (download.localCopy.isEmpty() && QFileInfo(path).isFile() && QFileInfo(path).isReadable() &&
        sha256OfFile(path, cancellation) == download.sha256) {
        progress.addFetched(download.part, QFileInfo(path).size());
        arrival.finish(path);
        return;
    }
    removeTree(path);
    if (platform::kindOf(parentOf(path)) != platform::FileKind::Folder) {
        removeTree(parentOf(path));
        makeFolders(parentOf(path));
    }
    const QString partial = path + partialSuffix;
    // A bad part from an earlier run is no fault of the server's, and doesn't count as one of its two chances.
    for (int copiesLeft = platform::exists(partial) ? 3 : 2; copiesLeft > 0; --copiesLeft) {
        logLine("fetch " + download.url.toString());
        PartialFile file(partial, download, arrival, progress, cancellation);
        file.fill(_policy, link, cancellation);
        if (file.settle()) {
            platform::move(partial, path);
            arrival.finish(path);
            return;
        }
        removeTree(partial);
    }
    if (!download.localCopy.isEmpty()) {
        throw Error(ErrorCode::HashMismatch, Tr::tr("%1 does not match its SHA-256 checksum.").arg(download.localCopy),
                    Tr::tr("Copy it again from where it was made."));
    }
    throw Error(ErrorCode::HashMismatch,
                Tr::tr("%1 does not match its SHA-256 checksum, though it was fetched again. The file on the server is "
                       "damaged or has changed, or something alters it on the way.")
                    .arg(download.url.toString(QUrl::PreferLocalFile)),
                Tr::tr("Try again later or from another source. If this is a mirror, copy the file to it again."));
}

QString Cache::fetchSigned(const Download& download, Progress& progress) const {
    QString path = _folder + "/work/" + download.fileName();
    removeTree(path);
    makeFolders(parentOf(path));
    Arrival arrival;
    Link link(1);
    PartialFile(path, download, arrival, progress, progress.cancellation).fill(_policy, link, progress.cancellation);
    return path;
}

Download Cache::adopt(Download download, Progress& progress) const {
    const QString fetched = fetchSigned(download, progress);
    download.sha256 = sha256OfFile(fetched, progress.cancellation);
    download.size = QFileInfo(fetched).size();
    removeTree(pathOf(download));
    makeFolders(parentOf(pathOf(download)));
    platform::move(fetched, pathOf(download));
    return download;
}

void Cache::clear() const {
    // The folder may be a link to a place that the user shares with other things.
    for (const QString& name : namesIn(_folder)) {
        const bool ours = name.startsWith("downloads-") || name.startsWith("check-") ||
                          QStringList{"work", "uv", "python"}.contains(name);
        if (ours && !removeTree(_folder + '/' + name)) {
            throw platform::lastFileError(_folder + '/' + name);
        }
    }
}

QList<Cache::Item> Cache::items() const {
    QList<Item> items;
    walkTree(_folder + downloadsFolder, [&](const QString& path, platform::FileKind kind) {
        if (kind == platform::FileKind::File) {
            items.append(
                {nameOf(path), QFileInfo(_folder + downloadsFolder + path).size(), path.endsWith(partialSuffix)});
        }
    });
    std::ranges::sort(items, std::greater{}, &Item::bytes);
    return items;
}

} // namespace gpusetup

#include "fetch/cache.h"

#include "base/log.h"
#include "base/text.h"
#include "platform/sha256.h"
#include "platform/tree.h"

#include <QFileInfo>

namespace gpusetup {
namespace {

constexpr auto downloadsFolder = "/downloads-1/"; // the number is the layout's version
constexpr auto partialSuffix = ".part";

/// Thrown to end a transfer whose bytes can't be the file's.
struct WrongContent {};

/// A file that is being downloaded, hashed as it grows.
class PartialFile {
  public:
    PartialFile(const QString& path, const Download& download, Progress& progress, const Cancellation& cancellation)
        : _file(path), _download(download), _progress(progress) {
        if (platform::kindOf(path) != platform::FileKind::File) {
            removeTree(path);
        }
        openFile(_file, QIODevice::Append);
        _hash.addFile(path, cancellation);
        _size = _file.size();
        _progress.addFetched(_download.part, _size);
    }

    qint64 size() const { return _size; }
    bool isWhole() const { return _download.size > 0 && _size >= _download.size; }
    bool matches() {
        _file.close();
        return _hash.hex() == _download.sha256;
    }

    void empty() {
        _progress.addFetched(_download.part, -_size);
        _file.resize(0);
        _hash = Sha256();
        _size = 0;
    }

    /// A server that ignores the range starts at zero. What is here is given up only once real bytes come.
    void startAt(qint64 offset) {
        _restart = offset != _size;
        _misplaced = _restart && offset != 0;
    }

    void append(QByteArrayView bytes) {
        if ((_restart || _size == 0) && looksLikeWebPage(bytes)) {
            throw signInPageError(_download.url);
        }
        if (std::exchange(_restart, false)) {
            empty();
        }
        constexpr qint64 largestDownload = qint64{16} << 30;
        if (_misplaced || _size + bytes.size() > (_download.size > 0 ? _download.size : largestDownload)) {
            throw WrongContent{};
        }
        writeAll(_file, bytes);
        _hash.add(bytes);
        _size += bytes.size();
        _progress.addFetched(_download.part, bytes.size());
        _progress.addTransferred(bytes.size());
    }

  private:
    QFile _file;
    const Download& _download;
    Progress& _progress;
    Sha256 _hash;
    qint64 _size = 0;
    bool _restart = false;
    bool _misplaced = false;
};

void fill(PartialFile& file, const Download& download, const RetryPolicy& policy, const Cancellation& cancellation) {
    const QUrl url = download.localCopy.isEmpty() ? download.url : QUrl::fromLocalFile(download.localCopy);
    Retries retries(policy, url);
    for (qint64 furthest = file.size(); !file.isWhole(); furthest = std::max(furthest, file.size())) {
        TransferResult result = transfer({.url = url,
                                          .offset = file.size(),
                                          .stallLimit = policy.stallLimit,
                                          .onStart = [&](qint64 offset) { file.startAt(offset); },
                                          .onData = [&](QByteArrayView bytes) { file.append(bytes); }},
                                         cancellation);
        // Without a length, a dropped connection looks like the end of the file.
        if (result.succeeded() && result.contentLength < 0 && file.size() < download.size) {
            result.end = TransferResult::End::Interrupted;
            result.problem = Tr::tr("the connection closed early");
        }
        constexpr int rangeNotSatisfiable = 416;
        if (result.succeeded() || (result.status == rangeNotSatisfiable && file.size() > 0) || file.isWhole()) {
            return;
        }
        retries.pauseOrThrow(result, file.size() > furthest, cancellation);
    }
}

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
    QString path = pathOf(download);
    // A local copy is always read, so that a damaged bundle shows on the computer that made it too.
    if (download.localCopy.isEmpty() && QFileInfo(path).isFile() && QFileInfo(path).isReadable() &&
        sha256OfFile(path, cancellation) == download.sha256) {
        progress.addFetched(download.part, QFileInfo(path).size());
        return path;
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
        PartialFile file(partial, download, progress, cancellation);
        try {
            fill(file, download, _policy, cancellation);
        } catch (const WrongContent&) {
            file.empty();
        }
        if (file.matches()) {
            platform::move(partial, path);
            return path;
        }
        file.empty();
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
    PartialFile file(path, download, progress, progress.cancellation);
    try {
        fill(file, download, _policy, progress.cancellation);
    } catch (const WrongContent&) {
        file.empty();
    }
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

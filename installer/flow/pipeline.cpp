#include "flow/pipeline.h"

#include "base/parallel.h"
#include "base/text.h"
#include "unpack/extract.h"
#include "unpack/layout.h"

#include <QSemaphore>
#include <QSet>

#include <map>

namespace gpusetup {
namespace {

constexpr int transfersAtOnce = 4;

QSemaphoreReleaser takeTurn(QSemaphore& turns) {
    turns.acquire();
    return QSemaphoreReleaser(turns);
}

} // namespace

QList<Download> distinctDownloads(QList<Download> downloads) {
    QSet<QString> seen;
    downloads.removeIf([&](const Download& download) {
        const bool known = seen.contains(download.sha256);
        seen << download.sha256;
        return known;
    });
    return downloads;
}

void fetchAll(const QList<Download>& downloads, const Cache& cache, Progress& progress) {
    forEachInParallel(downloads.size(), transfersAtOnce, progress.cancellation,
                      [&](qsizetype index, const Cancellation& stop) {
                          progress.describe(downloads[index].part, Tr::tr("Downloading %1").arg(downloads[index].name));
                          cache.fetch(downloads[index], progress, stop);
                      });
}

StagedTree fetchAndUnpack(const QList<Download>& toolkit, const QList<Download>& packages, const Cache& cache,
                          const QString& staging, Progress& progress) {
    QList<Download> all = distinctDownloads(toolkit + packages);
    std::ranges::stable_sort(all, std::greater{}, &Download::size); // the longest job starts first
    // Each archive gets a tree of its own, so none can reach another's files through a link.
    std::map<QString, StagedTree> trees;
    for (const Download& download : toolkit) {
        trees.try_emplace(download.name, staging + "/archive-" + download.name);
    }
    QSemaphore transferTurns(transfersAtOnce);
    QSemaphore unpackTurns(coreCount());
    const int threads = transfersAtOnce + 2 * coreCount();
    forEachInParallel(all.size(), threads, progress.cancellation, [&](qsizetype index, const Cancellation& stop) {
        const Download& download = all.at(index);
        QString path;
        {
            const QSemaphoreReleaser turn = takeTurn(transferTurns);
            stop.throwIfRequested();
            progress.describe(download.part, Tr::tr("Downloading %1").arg(download.name));
            path = cache.fetch(download, progress, stop);
        }
        if (download.layout != Layout::PythonPackage) {
            const QSemaphoreReleaser turn = takeTurn(unpackTurns);
            progress.describe(download.part, Tr::tr("Unpacking %1").arg(download.name));
            StagedTree& tree = trees.at(download.name);
            extract(path, tree,
                    {.place = [&](const QString& entry) { return placeInToolkit(download, entry); },
                     .onProgress = [&](qint64 bytes) { progress.addUnpacked(download.part, bytes); }},
                    stop);
            tree.setOrigin(download.name);
            if (download.layout == Layout::Wheel) {
                addLibraryLinks(tree);
            }
        }
    });
    StagedTree merged(staging + "/toolkit");
    for (const Download& download : toolkit) {
        mergeComponent(merged, trees.at(download.name), download);
    }
    return merged;
}

} // namespace gpusetup

#pragma once

#include "fetch/cache.h"
#include "unpack/inventory.h"

namespace gpusetup {

/// Each file once, as it first appears.
QList<Download> distinctDownloads(QList<Download> downloads);

/// Into the cache, several at once.
void fetchAll(const QList<Download>& downloads, const Cache& cache, Progress& progress);

/// Fetches everything, and unpacks each of the toolkit's archives as soon as its hash is right. Gives the toolkit's
/// tree, inside `staging`. The packages are left in the cache.
StagedTree fetchAndUnpack(const QList<Download>& toolkit, const QList<Download>& packages, const Cache& cache,
                          const QString& staging, Progress& progress);

} // namespace gpusetup

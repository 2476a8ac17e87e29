#pragma once

#include "fetch/arrival.h"
#include "fetch/link.h"
#include "fetch/network.h"

namespace gpusetup {

/// Downloads, named by their hash. A partial one is kept for the next run.
class Cache {
  public:
    explicit Cache(QString folder, const RetryPolicy& policy = {}) : _folder(std::move(folder)), _policy(policy) {}

    const QString& folder() const { return _folder; }
    const RetryPolicy& policy() const { return _policy; }
    QString pathOf(const Download& download) const;
    /// Going by sizes alone.
    qint64 bytesMissing(const Download& download) const;

    /// The path of a file with the right hash, fetched if need be. A cached one is hashed again first.
    QString fetch(const Download& download, Progress& progress, const Cancellation& cancellation) const;

    /// The same, as one of a batch, and for a reader that does not wait for the end.
    void fetch(const Download& download, Arrival& arrival, Link& link, Progress& progress,
               const Cancellation& cancellation) const;
    /// For a file that has no published hash, and whose signature is checked instead. It is not kept.
    QString fetchSigned(const Download& download, Progress& progress) const;

    /// Fetches such a file into the cache, and gives it with the hash and the size that it turned out to have.
    Download adopt(Download download, Progress& progress) const;

    struct Item {
        QString name;
        qint64 bytes = 0;
        bool partial = false;
    };
    QList<Item> items() const;
    void clear() const;

  private:
    QString _folder;
    RetryPolicy _policy;
};

} // namespace gpusetup

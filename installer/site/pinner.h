#pragma once

#include "apply/lock.h"
#include "flow/host.h"
#include "flow/pinned_stack.h"
#include "flow/sourcing.h"

namespace gpusetup {

/// Finds every file that a request takes on a computer, which need not be this one. Only the cache changes.
class Pinner {
  public:
    /// With `offline`, the target will have no network: its driver is kept where it can be, or else carried.
    Pinner(const Host& host, const Catalog& catalog, const Request& request, bool offline);
    ~Pinner();
    Pinner(const Pinner&) = delete;
    Pinner& operator=(const Pinner&) = delete;

    /// What could not be pinned is told by `gaps`.
    PinnedStack pin(const Machine& target, Progress& progress);
    const QStringList& gaps() const { return _gaps; }
    const Cache& cache() const { return _cache; }

  private:
    Plan planFor(const Machine& target, Progress& progress);
    const Uv& uv(Progress& progress);
    std::optional<Download> findPython(const Version& version, const QString& platform, Progress& progress);
    /// Fetches a file for which no hash is published, and takes it. Nothing if it is out of reach.
    std::optional<Download> adopt(const Download& file, Progress& progress);
    void addWindowsInstallers(PinnedStack& stack, const Machine& target, Progress& progress);
    void addDetails(PinnedStack& stack, Progress& progress) const;
    QString licenceOf(const Download& file, Progress& progress) const;
    QString workFolder() const { return _cache.folder() + "/work"; }

    const Host& _host;
    const Catalog& _catalog;
    Request _request;
    bool _offline;
    Folders _folders;
    Cache _cache;
    Sourcing _sourcing;
    Lock _lock;
    std::optional<Uv> _uv;
    QHash<QUrl, std::optional<Download>> _adopted;
    QStringList _gaps;
};

} // namespace gpusetup

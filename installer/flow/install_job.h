#pragma once

#include "apply/lock.h"
#include "driver/offer.h"
#include "driver/restart.h"
#include "flow/host.h"
#include "flow/install_result.h"
#include "flow/pinned_stack.h"
#include "flow/proposal.h"
#include "flow/sourcing.h"
#include "flow/worker.h"
#include "unpack/local_cudnn.h"

#include <QCoreApplication>

namespace gpusetup {

enum class Checking { Never, UnlessRepeated, Always };

/// Marks the job that a worker does for a process without the rights.
struct Delegation {
    QString requestKey; ///< that process's, so that it finds the install again
};

/// One install, in the three stages that both faces show: construct, prepare, run.
class InstallJob {
  public:
    /// Plans and finds places, offline and changing nothing. `request` has been through settleRequest.
    /// With `pinned`, its files are the downloads. With `delegation`, its plan is final too.
    InstallJob(Host host, Catalog catalog, Machine machine, Request request, std::optional<PinnedStack> pinned = {},
               std::optional<Delegation> delegation = {});
    ~InstallJob();
    InstallJob(const InstallJob&) = delete;
    InstallJob& operator=(const InstallJob&) = delete;

    const Proposal& proposal() const { return _proposal; }

    /// Asks the system which driver it can really install, and plans again with that. `prepare` does this too.
    void findDriver(bool mayAskForRights, Progress& progress);
    /// Takes the lock, asks the sources for the exact files, and checks the space. Only the cache changes.
    void prepare(Progress& progress);

    /// Downloads into staging, then makes the changes: all of them, or none.
    InstallResult run(Checking checking, Progress& progress);

  private:
    struct Staging;

    void draft();
    void redraft(Plan plan, Source source);
    void openCudnnArchive(const QString& path, Plan& plan, Progress& progress);
    void addUpSizes();
    void findFiles(Progress& progress);
    void takePinnedFiles(Progress& progress);
    PinnedStack pin() const;
    QJsonObject filesToRecord() const;
    /// System scope, without the rights: this process downloads and checks, and a worker makes the changes.
    bool delegates() const { return _folders.scope == Scope::System && !_host.elevated; }
    bool isWorker() const { return _delegation.has_value(); }
    bool isOffline() const { return !_request.bundle.isEmpty(); }
    QList<Download> downloads() const;
    std::optional<PendingRestart> awaitedRestart() const;
    Worker& worker(Progress& progress);
    QString manualDriverSteps(const Plan& plan) const;
    void goOnWithoutRights();
    void obtainRights(InstallResult& result, Progress& progress);
    void installDriver(InstallResult& result, Progress& progress);
    void installVcRuntime(InstallResult& result, Progress& progress);
    void installHere(InstallResult& result, Progress& progress);
    void installThroughWorker(InstallResult& result, Progress& progress);
    QList<Check> check(Checking checking, Progress& progress);
    void markReady(Record::Proof proof, InstallResult& result);
    Staging stage(Journal& journal, Progress& progress);
    QStringList apply(Journal& journal, const Staging& staging, const Cancellation& cancellation);
    void applyToolkit(Journal& journal, const StagedTree& staged, ToolkitRecord& toolkit);
    void applyVenv(Journal& journal, const QString& scratch, PythonRecord& python, const Cancellation& cancellation);
    QString requestKey() const;
    /// A dry run takes no lock, so it must keep out of the way.
    QString workFolder() const {
        return _cache.folder() + (_lock ? "/work" : "/check-" + QString::number(QCoreApplication::applicationPid()));
    }

    Host _host;
    Catalog _catalog;
    Machine _machine;
    Request _request;
    std::optional<PinnedStack> _pinned;
    std::optional<Delegation> _delegation;
    Folders _folders;
    Folders _ownFolders; ///< those whose cache and lock this process uses
    Cache _cache;
    Sourcing _sourcing;
    std::optional<Lock> _lock;
    Store _store;
    Proposal _proposal;
    QList<Download> _toolkitDownloads;
    std::optional<LocalCudnn> _localCudnn;
    std::optional<PythonOffer> _packages;
    std::optional<Worker> _worker;
    std::optional<DriverOffer> _driver;
    QList<Step> _driverSteps;
    std::optional<ManualStep> _manualDriver;
};

} // namespace gpusetup

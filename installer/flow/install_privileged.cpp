#include "base/json.h"
#include "base/text.h"
#include "flow/install_job.h"
#include "flow/pipeline.h"
#include "flow/worker_steps.h"
#include "platform/sha256.h"

namespace gpusetup {

Worker& InstallJob::worker(Progress& progress) {
    return _worker ? *_worker : _worker.emplace(_host, progress);
}

void InstallJob::installVcRuntime(InstallResult& result, Progress& progress) {
    if (isWorker() || std::ranges::count(_proposal.steps, "runtime", &Step::kind) == 0) {
        return;
    }
    const SignedInstaller installer = _catalog.installers["vc_runtime"];
    try {
        if (isOffline() && !(_pinned && _pinned->vcRuntime)) {
            throw Error(ErrorCode::NotOnServer, Tr::tr("The bundle does not hold it."), {});
        }
        Worker& privileged = worker(progress);
        const QString path = _pinned && _pinned->vcRuntime
                                 ? _sourcing.fetchTool(*_pinned->vcRuntime, progress)
                                 : _cache.fetchSigned({.url = installer.url, .part = Part::Settings}, progress);
        // Its wish for a restart is about programs that hold the old runtime. New ones get the new one at once.
        privileged.perform(steps::runInstaller("vc_runtime", path), progress);
    } catch (const Error& error) {
        progress.cancellation.throwIfRequested();
        result.warnings << Tr::tr("The Visual C++ runtime was not installed. %1 The framework needs it: %2")
                               .arg(error.message(), installer.url);
    }
}

void InstallJob::installThroughWorker(InstallResult& result, Progress& progress) {
    if (!_proposal.changesAnything()) {
        return;
    }
    Worker& privileged = worker(progress);
    PinnedStack stack = pin();
    fetchAll(downloads(), _cache, progress);
    stack.forEachFile([&](Download& download) { download.localCopy = _cache.pathOf(download); });
    if (stack.localCudnn) {
        for (const QString& place : stack.localCudnn->files.keys()) {
            stack.localCudnn->hashes[place] = sha256OfFile(stack.localCudnn->files[place], progress.cancellation);
        }
    }
    installDriver(result, progress);
    const QJsonObject done = privileged.perform(steps::install(stack, _request, requestKey()), progress);
    result.changed |= done["changed"].toBool();
    result.warnings += stringsOf(done["warnings"]);
    _store = Store::load(_folders);
    if (const Record* record = _store.find(done["id"].toString())) {
        _proposal.record = *record;
    }
}

} // namespace gpusetup

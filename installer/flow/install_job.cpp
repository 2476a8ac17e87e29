#include "flow/install_job.h"

#include "base/json.h"
#include "base/log.h"
#include "base/text.h"
#include "driver/restart.h"
#include "flow/pipeline.h"
#include "flow/planning.h"
#include "flow/preflight.h"
#include "flow/signed_installer.h"
#include "plan/resolver.h"
#include "platform/sha256.h"
#include "platform/tree.h"
#include "unpack/download_folder.h"

namespace gpusetup {
namespace {

/// No manifest states unpacked sizes. These ratios lie a little above those of NVIDIA's and PyTorch's files.
qint64 unpackedSize(const QList<Download>& downloads) {
    qint64 bytes = 0;
    for (const Download& download : downloads) {
        bytes += download.fileName().endsWith(".xz") ? download.size * 5 / 2 : download.size * 2;
    }
    return bytes;
}

} // namespace

InstallJob::InstallJob(Host host, Catalog catalog, Machine machine, Request request, std::optional<PinnedStack> pinned,
                       std::optional<Delegation> delegation)
    : _host(std::move(host)), _catalog(std::move(catalog)), _machine(std::move(machine)), _request(std::move(request)),
      _pinned(std::move(pinned)), _delegation(std::move(delegation)),
      _folders(_host.folders(scopeFor(_request, _host))),
      _ownFolders(delegates() ? _host.folders(Scope::User) : _folders), _cache(_ownFolders.cache, _host.retries),
      _sourcing(_catalog, _request, _cache) {
    // A driver that only waits for the restart is not installed twice.
    if (const std::optional<PendingRestart> restart = awaitedRestart()) {
        _request.offeredDriver = Driver{restart->driver, restart->module, {}};
    }
    _machine = usableIn(_folders.scope, _machine);
    if (Journal::isPending(_ownFolders.state)) {
        _lock.emplace(_ownFolders); // half an install must not be taken for someone else's files
    }
    draft();
}

InstallJob::~InstallJob() {
    removeTree(workFolder());
}

std::optional<PendingRestart> InstallJob::awaitedRestart() const {
    const std::optional<PendingRestart> restart = pendingRestart(_host.systemRoot);
    return restart && !restart->hasHappened() && !_machine.whatIf ? restart : std::nullopt;
}

QList<Download> InstallJob::downloads() const {
    return distinctDownloads(_packages ? _toolkitDownloads + _packages->wheels : _toolkitDownloads);
}

QString InstallJob::requestKey() const {
    if (_delegation) {
        return _delegation->requestKey;
    }
    QString hashes;
    for (const Download& file : _pinned ? _pinned->files() : QList<Download>()) {
        hashes += file.sha256;
    }
    return requestKeyOf(_catalog, _machine, _request) + (_pinned ? sha256Of(hashes.toLatin1()).left(16) : QString());
}

void InstallJob::draft() {
    const Plan plan =
        _pinned && isWorker() ? adoptPlan(_pinned->plan, _catalog, _machine) : resolve(_catalog, _machine, _request);
    _store = Store::load(_folders);
    if (std::optional<Proposal> again = proposeAgain(_store, _catalog, _request, requestKey())) {
        _proposal = std::move(*again);
        _proposal.steps = _driverSteps + _proposal.steps;
    } else {
        redraft(plan, preferredSource(_catalog, _request, plan));
    }
}

void InstallJob::redraft(Plan plan, Source source) {
    if (_manualDriver && !plan.warnings.contains(_manualDriver->text)) {
        plan.manualSteps.prepend(*_manualDriver);
        plan.warnings << _manualDriver->text;
    }
    _proposal = propose(_store, _catalog, _request, plan, source);
    _proposal.record.requestKey = requestKey();
    _proposal.steps = _driverSteps + _proposal.steps;
    checkPlaces(_proposal, _ownFolders, !delegates());
    if (_proposal.buildsVenv() && lacksVcRuntime(_catalog, _machine.system)) {
        _proposal.steps.prepend(
            {"runtime",
             Tr::tr(
                 "Install Microsoft's Visual C++ runtime, which takes administrator rights. Uninstalling leaves it."),
             {}});
    }
}

void InstallJob::openCudnnArchive(const QString& path, Plan& plan, Progress& progress) {
    if (path.isEmpty() || !plan.cudnn || plan.cudnn->manual) {
        return;
    }
    progress.describe(Part::Cudnn, Tr::tr("Opening %1").arg(nameOf(path)));
    const LocalCudnn found =
        openLocalCudnn(path, workFolder() + "/cudnn", plan.platform, plan.cudnn->cudaMajor, progress.cancellation);
    const Version cuda = (plan.cuda ? plan.cuda->version : _request.existingToolkit).series();
    if (const QString why = whyCudnnWontDo(_catalog, _machine, plan, found.version, cuda); !why.isEmpty()) {
        throw wrongCudnnArchive("unsuitable", Tr::tr("%1 holds cuDNN %2. %3").arg(path, found.version.text(), why),
                                Tr::tr("Leave out --cudnn-archive, and gpusetup fetches one that suits."));
    }
    if (!_request.cudnn.rule.allows(found.version)) {
        throw wrongCudnnArchive(
            "unsuitable",
            Tr::tr("%1 holds cuDNN %2, not %3.").arg(path, found.version.text(), _request.cudnn.rule.text()),
            Tr::tr("Leave out --cudnn, or give the other file."));
    }
    if (!found.cudaIsKnown) {
        plan.warnings << Tr::tr("Nothing in %1 tells which CUDA it is for. Make sure that it is for CUDA %2.")
                             .arg(path, cuda.text());
    }
    if (!found.hasHeaders()) {
        plan.warnings
            << Tr::tr("%1 has cuDNN's libraries but not its headers: programs can run with it, but not be built.")
                   .arg(path);
    }
    plan.cudnn->version = found.version;
    _localCudnn = found;
}

void InstallJob::findFiles(Progress& progress) {
    if (_proposal.record.toolkit && (!_proposal.keepsToolkit || !_request.cudnnArchive.isEmpty()) &&
        !_proposal.downloadBytes) {
        progress.describe(_proposal.plan.cuda ? Part::Toolkit : Part::Cudnn, Tr::tr("Looking up the files"));
        ToolkitOffer offer = _sourcing.findToolkit(_machine, _proposal.plan, progress);
        openCudnnArchive(_request.cudnnArchive, offer.plan, progress);
        redraft(offer.plan, offer.source);
        _toolkitDownloads = _proposal.keepsToolkit ? QList<Download>() : offer.downloads;
    }
    const Plan& plan = _proposal.plan;
    if (_proposal.buildsVenv() && plan.framework) {
        progress.describe(Part::Framework, Tr::tr("Working out the Python packages"));
        _packages = _sourcing.findPackages(*plan.framework, plan.platform, workFolder(), progress);
        shareWheels(_toolkitDownloads, _packages->wheels, plan);
    }
}

void InstallJob::takePinnedFiles(Progress& progress) {
    PinnedStack pinned = _pinned.value_or(PinnedStack());
    if (pinned.cudnnArchive && !_proposal.downloadBytes) {
        Plan plan = _proposal.plan;
        openCudnnArchive(_sourcing.fetchTool(*pinned.cudnnArchive, progress), plan, progress);
        redraft(plan, pinned.source);
        pinned.localCudnn = _localCudnn;
    }
    if ((_proposal.buildsToolkit() && pinned.toolkit.isEmpty() && !pinned.localCudnn) ||
        (_proposal.buildsVenv() && !pinned.uv)) {
        throw Error(ErrorCode::BadInputFile, Tr::tr("The list of files lacks a part of its plan."),
                    Tr::tr("Try again."));
    }
    if (_proposal.buildsToolkit() || _proposal.buildsVenv()) {
        pinned.forEachFile([&](Download& download) { _sourcing.relocate(download, progress); });
    }
    if (_proposal.buildsToolkit()) {
        _toolkitDownloads = pinned.toolkit;
        _localCudnn = pinned.localCudnn;
    }
    if (const std::optional<FrameworkPlan>& framework = _proposal.plan.framework;
        _proposal.buildsVenv() && framework && pinned.uv) {
        _packages = _sourcing.openPython(*framework, *pinned.uv, pinned.python, workFolder(), progress);
        _packages->wheels = pinned.packages;
    }
}

PinnedStack InstallJob::pin() const {
    const bool fromPypi = _proposal.record.toolkit && _proposal.record.toolkit->source == sourceName(Source::Pypi);
    PinnedStack stack{
        _proposal.plan, fromPypi ? Source::Pypi : Source::Nvidia, _request.components, _toolkitDownloads, {}, {},
        _localCudnn};
    if (_packages) {
        stack.packages = _packages->wheels;
        stack.uv = _packages->uvWheel;
        stack.python = _packages->pythonFile;
    }
    return stack;
}

QJsonObject InstallJob::filesToRecord() const {
    PinnedStack stack = pin();
    stack.localCudnn.reset();
    stack.forEachFile([](Download& download) { download.localCopy.clear(); });
    QJsonObject json = toJson(stack);
    json.remove("plan");
    // What is kept came with an earlier install.
    for (const Record& other : _store.records) {
        if (_proposal.keepsToolkit && other.prefix() == _proposal.record.prefix() &&
            other.isAddOn() == _proposal.record.isAddOn()) {
            json["toolkit"] = other.files["toolkit"];
        }
        if (_proposal.keepsVenv && other.venv() == _proposal.record.venv()) {
            json["packages"] = other.files["packages"];
            json["uv"] = other.files["uv"];
        }
    }
    return json;
}

void InstallJob::prepare(Progress& progress) {
    if (!_lock) {
        _lock.emplace(_ownFolders);
        if (Store::load(_folders).revision != _store.revision) { // another gpusetup has just finished
            draft();
        }
    }
    logLine("install " + wantArguments(_request).join(' ') + ": " + _proposal.plan.summary());
    removeTree(workFolder());
    _toolkitDownloads.clear();
    _packages.reset();
    findDriver(true, progress);
    _pinned ? takePinnedFiles(progress) : findFiles(progress);
    addUpSizes();
}

void InstallJob::addUpSizes() {
    const QList<Download> wheels = _packages ? _packages->wheels : QList<Download>();
    qint64 missing = 0;
    for (const Download& download : downloads()) {
        missing += _cache.bytesMissing(download);
    }
    const qint64 localBytes = _localCudnn && _proposal.buildsToolkit() ? _localCudnn->bytes() : 0;
    QList<SpaceNeed> needs{{_proposal.record.prefix(), unpackedSize(_toolkitDownloads) + localBytes},
                           {_proposal.record.venv(), unpackedSize(wheels)}};
    _proposal.downloadBytes = isOffline() ? 0 : missing;
    _proposal.diskBytes = needs[0].bytes + needs[1].bytes;
    needs.append({_cache.folder(), missing});
    needs.removeIf([](const SpaceNeed& need) { return need.bytes == 0; });
    checkSpace(needs);
}

} // namespace gpusetup

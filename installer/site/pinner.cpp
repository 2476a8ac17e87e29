#include "site/pinner.h"

#include "base/log.h"
#include "base/parallel.h"
#include "base/text.h"
#include "driver/windows_lookup.h"
#include "flow/install_job.h"
#include "flow/planning.h"
#include "flow/preflight.h"
#include "flow/signed_installer.h"
#include "plan/resolver.h"
#include "platform/sha256.h"
#include "platform/tree.h"
#include "site/order.h"
#include "source/wheel_index.h"
#include "unpack/archive_reader.h"

#include <QFileInfo>

namespace gpusetup {

Pinner::Pinner(const Host& host, const Catalog& catalog, const Request& request, bool offline)
    : _host(host), _catalog(catalog), _request(request), _offline(offline),
      _folders(host.folders(host.elevated ? scopeFor(request, host) : Scope::User)),
      _cache(_folders.cache, host.retries), _sourcing(catalog, _request, _cache), _lock(_folders) {
    removeTree(workFolder());
    if (QFileInfo(request.cudnnArchive).isDir()) {
        throw Error(ErrorCode::Usage, Tr::tr("%1 is a folder, which has no checksum.").arg(request.cudnnArchive),
                    Tr::tr("Give the archive as it was downloaded."));
    }
}

Pinner::~Pinner() {
    removeTree(workFolder());
}

const Uv& Pinner::uv(Progress& progress) {
    const auto here = [&] { return platformName(platform::describeSystem(_host.systemRoot)); };
    return _uv ? *_uv : _uv.emplace(_sourcing.openUv(_sourcing.findUv(here(), progress), workFolder(), progress));
}

std::optional<Download> Pinner::adopt(const Download& file, Progress& progress) {
    if (!_adopted.contains(file.url)) {
        try {
            progress.describe(file.part, Tr::tr("Downloading %1").arg(file.name));
            _adopted[file.url] = _cache.adopt(file, progress);
        } catch (const Error& error) {
            if (!meansOutOfReach(error)) {
                throw;
            }
            _gaps << error.message();
        }
    }
    return _adopted[file.url];
}

std::optional<Download> Pinner::findPython(const Version& version, const QString& platform, Progress& progress) {
    const std::optional<Download> python = uv(progress).findPython(version, platform, progress.cancellation);
    return python ? adopt(*python, progress) : std::nullopt;
}

Plan Pinner::planFor(const Machine& target, Progress& progress) {
    Request request = _request;
    Plan plan = resolve(_catalog, target, request);
    const bool driverCanBeCarried = target.system.kind == OsKind::Windows;
    if (_offline && !driverCanBeCarried && plan.driver.changes() && plan.alternative &&
        request.driver == DriverChoice::Automatic) {
        request.driver = DriverChoice::Keep;
        plan = resolve(_catalog, target, request);
    }
    // If no Python can be had, and nothing is known of the target's, this computer's is the best guess at it.
    if (plan.framework && plan.installsFramework() && !target.compilersKnown && !request.python.named &&
        !findPython(plan.framework->python, plan.platform, progress)) {
        Machine alike = target;
        alike.pythons =
            usableIn(Scope::System, detectThisComputer(_host, _catalog, false, progress.cancellation)).pythons;
        plan = resolve(_catalog, alike, request);
    }
    return plan;
}

void Pinner::addWindowsInstallers(PinnedStack& stack, const Machine& target, Progress& progress) {
    const auto carried = [&](const QString& kind, const Version& version, const QUrl& url) {
        return adopt({.name = kind,
                      .version = version.text(),
                      .url = url,
                      .part = Part::Driver,
                      .layout = Layout::PythonPackage,
                      .licence = _catalog.installers[kind].signer},
                     progress);
    };
    if (stack.uv && lacksVcRuntime(_catalog, target.system)) {
        const SignedInstaller runtime = _catalog.installers["vc_runtime"];
        stack.vcRuntime = carried("vc_runtime", runtime.oldest, runtime.url);
    }
    if (!stack.plan.driver.changes() && _request.driverPackage.isEmpty()) {
        return;
    }
    try {
        const DriverOffer offer = _request.driverPackage.isEmpty()
                                      ? lookUpWindowsDriver(_catalog.installers["driver"].url, stack.plan.usedGpus(),
                                                            target.system, _host.retries, progress.cancellation)
                                      : offerInFile(_request.driverPackage);
        stack.driver = carried("driver", offer.version, offer.url);
    } catch (const Error& error) {
        if (!meansOutOfReach(error)) {
            throw;
        }
        _gaps << error.message();
    }
}

QString Pinner::licenceOf(const Download& file, Progress& progress) const {
    const bool inToolkit =
        file.project.isEmpty() || std::ranges::any_of(_catalog.components, [&](const Component& part) {
            return !part.wheel.isEmpty() && file.project.startsWith(part.wheel);
        });
    const QString other = inToolkit ? "cuda" : file.project;
    const QString of = file.name.contains("cudnn") ? "cudnn" : other;
    if (const auto known = std::ranges::find(_catalog.licences, of, &Licence::of); known != _catalog.licences.end()) {
        return known->name;
    }
    try {
        QUrl metadata = file.url;
        metadata.setPath(metadata.path() + ".metadata");
        if (_cache.bytesMissing(file) > 0 && !_offline) {
            return licenceIn(QString::fromUtf8(fetchPage(metadata, _host.retries, progress.cancellation).body));
        }
    } catch (const Error& error) { // not every index serves a wheel's metadata apart
        logLine(error.message());
    }
    return licenceIn(QString::fromUtf8(readMember(_sourcing.fetchTool(file, progress), ".dist-info/METADATA")));
}

void Pinner::addDetails(PinnedStack& stack, Progress& progress) const {
    QList<Download*> files;
    stack.forEachFile([&](Download& file) { files << &file; });
    constexpr int requestsAtOnce = 6;
    forEachInParallel(files.size(), requestsAtOnce, progress.cancellation,
                      [&](qsizetype index, const Cancellation& stop) {
                          Download& file = *files.at(index);
                          file.licence = file.licence.isEmpty() ? licenceOf(file, progress) : file.licence;
                          file.size = file.size == 0 ? askSize(file.url, _host.retries, stop) : file.size;
                      });
}

PinnedStack Pinner::pin(const Machine& target, Progress& progress) {
    if (const Order order = placeOrder(_catalog, target, _request); order.stack) {
        PinnedStack stack = *order.stack;
        stack.forEachFile([&](Download& file) { _sourcing.relocate(file, progress); });
        return stack;
    }
    PinnedStack stack{.plan = planFor(target, progress), .components = _request.components};
    requireSomethingToDo(stack.plan);
    if (stack.plan.installsToolkit() || stack.plan.installsCudnn()) {
        progress.describe(Part::Toolkit, Tr::tr("Looking up the files"));
        const ToolkitOffer offer = _sourcing.findToolkit(target, stack.plan, progress);
        stack.plan = offer.plan;
        stack.source = offer.source;
        stack.toolkit = offer.downloads;
    }
    if (!_request.cudnnArchive.isEmpty()) {
        stack.cudnnArchive = _cache.adopt(
            {.name = "cudnn", .version = "own", .url = QUrl::fromLocalFile(_request.cudnnArchive), .part = Part::Cudnn},
            progress);
    }
    if (const std::optional<FrameworkPlan> framework = stack.plan.framework; framework && !framework->manual) {
        progress.describe(Part::Framework, Tr::tr("Working out the Python packages"));
        stack.packages = _sourcing.findPackagesFor(target.system, *framework, uv(progress), progress);
        shareWheels(stack.toolkit, stack.packages, stack.plan);
        stack.uv = _sourcing.findUv(stack.plan.platform, progress);
        stack.python = findPython(framework->python, stack.plan.platform, progress);
        if (!stack.python) {
            _gaps << Tr::tr("Python is not included: the computer needs its own Python %1.")
                         .arg(framework->python.text());
        }
    }
    if (_offline && target.system.kind == OsKind::Windows) {
        addWindowsInstallers(stack, target, progress);
    }
    if (_offline && stack.plan.driver.changes() && !stack.driver) {
        _gaps << Tr::tr("The driver is not included: install %1 on that computer first.")
                     .arg(stack.plan.driver.version.text());
    }
    _gaps.removeDuplicates();
    addDetails(stack, progress);
    return stack;
}

} // namespace gpusetup

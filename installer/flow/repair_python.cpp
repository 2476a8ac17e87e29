#include "apply/placement.h"
#include "base/json.h"
#include "base/text.h"
#include "flow/pinned_stack.h"
#include "flow/pipeline.h"
#include "flow/sourcing.h"
#include "flow/workshop.h"
#include "plan/refusal.h"
#include "plan/resolver.h"
#include "platform/tree.h"
#include "python/venv.h"
#include "source/wheel_index.h"
#include "verify/file_check.h"

#include <QDir>

namespace gpusetup {
namespace {

struct Site {
    QString interpreter;
    QString root;
    QString packages; ///< relative to `root`: "." unless it is laid out as a virtual environment
};

/// Installs the wheels into staging, then swaps them for the packages of the same names.
void replacePackages(Workshop& workshop, const Uv& uv, const Site& site, const QList<Download>& wheels) {
    fetchAll(wheels, workshop.cache, workshop.progress);
    const QString scratch = workshop.journal.scratchFor(site.root);
    workshop.progress.describe(Part::Framework, Tr::tr("Installing the Python packages"));
    uv.stagePackages(scratch + "/new", site.interpreter, wheels, workshop.cache, scratch + "/uv",
                     workshop.progress.cancellation);
    QList<InstalledPackage> replaced = packagesIn(site.root, site.packages);
    replaced.removeIf([&](const InstalledPackage& package) {
        return std::ranges::none_of(
            wheels, [&](const Download& wheel) { return canonicalProject(wheel.name) == package.name; });
    });
    QSet<QString> old = pathsOf(site.root, replaced);
    old.removeIf([&](const QString& path) { return isWithin(site.packages, path); });
    removeOwned(workshop.journal, site.root, [&](const QString& path, platform::FileKind /*kind*/) {
        return old.contains(path) ||
               (path.contains("/__pycache__") && old.contains(path.section("/__pycache__", 0, 0)));
    });
    removeTree(scratch + "/new/.lock");
    const QString from =
        site.packages == "." ? scratch + "/new/" + platform::venvPackages(scratch + "/new") : scratch + "/new";
    mergeTree(workshop.journal, from, site.root, [&](const QString& path) {
        workshop.journal.discard(site.root + '/' + path);
        return true;
    });
}

Plan planFor(const Workshop& workshop, const QJsonObject& facts, const QString& interpreter) {
    Machine machine = workshop.machine;
    const Version python = versionAt(facts, "python");
    machine.pythons = {{interpreter, python}};
    Request request;
    request.cuda = Want::nothing();
    request.python = Want::prefix(python);
    request.driver = machine.driver.version.isEmpty() ? DriverChoice::Automatic : DriverChoice::Keep;
    request.framework = workshop.wishes.framework.named
                            ? workshop.wishes.framework
                            : Want::prefix(Version(facts["version"].toString().section('+', 0, 0)));
    request.build = workshop.wishes.build;
    if (!workshop.wishes.framework.named &&
        !std::holds_alternative<Plan>(tryResolve(workshop.catalog, machine, request))) {
        const std::optional<Request> nearest = nearestWorkingRequest(workshop.catalog, machine, request);
        // The interpreter is a given here, and so is the driver.
        request.framework = nearest && nearest->python.rule.allows(python) && nearest->driver == request.driver
                                ? nearest->framework
                                : Want();
    }
    return resolve(workshop.catalog, machine, request);
}

} // namespace

void restorePackages(Workshop& workshop, Record record) {
    if (!record.python) {
        return;
    }
    const PythonRecord python = *record.python;
    const FileReport report = compareVenv(python, {record.installed}, workshop.progress.cancellation);
    const PinnedStack stack = report.faults.isEmpty() ? PinnedStack() : pinnedStackFromJson(record.files, record.id);
    if (!stack.uv) {
        return;
    }
    const Site site{platform::venvPython(python.venv), python.venv, platform::venvPackages(python.venv)};
    if (!QFileInfo(site.interpreter).isExecutable()) {
        throw Error(ErrorCode::PythonFailed, Tr::tr("The Python of %1 is gone.").arg(record.id),
                    Tr::tr("Run the same install again, which makes the environment anew."));
    }
    QList<Download> wheels = stack.packages;
    for (const InstalledPackage& package : packagesIn(python.venv)) {
        const Inventory files = filesOf(python.venv, package);
        // A package that the user has put at another version is theirs now.
        if (package.version != python.packages.value(package.name) ||
            (!files.isEmpty() &&
             std::ranges::none_of(report.paths, [&](const QString& path) { return files.contains(path); }))) {
            wheels.removeIf([&](const Download& wheel) { return canonicalProject(wheel.name) == package.name; });
        }
    }
    if (!wheels.isEmpty()) {
        const Uv uv(workshop.cache.fetch(*stack.uv, workshop.progress, workshop.progress.cancellation),
                    workshop.cache.folder() + "/work/restore-" + record.id, workshop.cache.folder(),
                    workshop.progress.cancellation);
        replacePackages(workshop, uv, site, wheels);
    }
}

QString swapTorch(Workshop& workshop, const QString& interpreter) {
    const QJsonObject facts = inspectPython(interpreter, workshop.progress.cancellation);
    const QString prefix = realPath(facts["prefix"].toString());
    const QString folder = realPath(facts["packages"].toString());
    const bool isVenv =
        platform::exists(prefix + "/pyvenv.cfg") && folder == prefix + '/' + platform::venvPackages(prefix);
    const Site site =
        isVenv ? Site{interpreter, prefix, platform::venvPackages(prefix)} : Site{interpreter, folder, "."};
    const QMap<QString, QString> installed = versionsOf(packagesIn(site.root, site.packages));
    const Plan plan = planFor(workshop, facts, interpreter);
    FrameworkPlan framework = plan.framework.value_or(FrameworkPlan());
    framework.companions.removeIf(
        [&](QMap<QString, QString>::iterator companion) { return !installed.contains(companion.key()); });
    QMap<QString, QString> kept = installed;
    kept.removeIf([](QMap<QString, QString>::iterator package) {
        return package.key().startsWith("torch") || package.key().startsWith("nvidia-") ||
               package.key().startsWith("cuda-") || package.key() == "triton" || Version(package.value()).isEmpty();
    });
    PythonOffer offer =
        Sourcing(workshop.catalog, workshop.wishes, workshop.cache)
            .findPackages(framework, plan.platform, workshop.cache.folder() + "/work", workshop.progress, kept);
    const QList<Download> all = offer.wheels;
    offer.wheels.removeIf([&](const Download& wheel) {
        return wheel.name == "pip" || installed.value(canonicalProject(wheel.name)) == wheel.version;
    });
    QStringList changes;
    for (const Download& wheel : offer.wheels) {
        changes << wheel.name + ' ' + wheel.version;
    }
    if (!changes.isEmpty()) {
        replacePackages(workshop, offer.uv, site, offer.wheels);
    }
    for (Record record : QList<Record>(workshop.store.records)) {
        if (record.python && record.venv() == prefix) {
            record.planJson["framework"] = toJson(plan).value("framework");
            record.files["packages"] = toJson(PinnedStack{.packages = all}).value("packages");
            for (const Download& wheel : offer.wheels) {
                record.python->packages[canonicalProject(wheel.name)] = wheel.version;
            }
            workshop.store.put(record);
        }
    }
    return Tr::tr("Put into %1: %2.").arg(folder, changes.isEmpty() ? Tr::tr("nothing") : changes.join(", "));
}

} // namespace gpusetup

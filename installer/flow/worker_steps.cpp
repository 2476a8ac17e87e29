#include "flow/worker_steps.h"

#include "base/json.h"
#include "base/text.h"
#include "driver/package_install.h"
#include "flow/install_job.h"
#include "flow/manage.h"
#include "flow/planning.h"
#include "flow/signed_installer.h"
#include "flow/worker.h"
#include "platform/sha256.h"
#include "platform/tree.h"

#include <QDir>

namespace gpusetup {
namespace {

Error invalid(const QString& member) {
    return {ErrorCode::Usage, Tr::tr("The privileged step was refused: its \"%1\" is not valid.").arg(member),
            Tr::tr("Use the wizard and the command line of one release together.")};
}

QString pathIn(const QJsonObject& step, const QString& member) {
    QString path = step[member].toString();
    if (!path.isEmpty() && !QDir::isAbsolutePath(path)) {
        throw invalid(member);
    }
    return path;
}

QString systemInstallIn(const QJsonObject& step) {
    QString id = step["id"].toString();
    if (!id.contains("-system")) {
        throw invalid("id");
    }
    return id;
}

QJsonObject resultJson(const ManageResult& result) {
    return {{"changed", result.changed},
            {"kept", QJsonArray::fromStringList(result.kept)},
            {"warnings", QJsonArray::fromStringList(result.warnings)}};
}

QJsonObject performInstall(const Host& host, const QJsonObject& step, Progress& progress) {
    const PinnedStack stack = pinnedStackFromJson(step["stack"].toObject(), "install");
    const Catalog catalog = Catalog::load();
    // uv is the one download that gets to run here.
    if (stack.uv && stack.uv->sha256 != catalog.uvHashes[stack.plan.platform]) {
        throw invalid("uv");
    }
    Request request;
    request.scope = Scope::System;
    request.prefix = pathIn(step, "prefix");
    request.venv = pathIn(step, "venv");
    request.cudnnArchive = pathIn(step, "cudnn_archive");
    request.modifyEnvironment = step["modify_environment"].toBool();
    if (step["library_path"].isBool()) {
        request.libraryPath = step["library_path"].toBool();
    }
    InstallJob job(host, catalog, detectThisComputer(host, catalog, false, progress.cancellation),
                   requestFor(stack, request, catalog), stack, Delegation{step["request_key"].toString()});
    job.prepare(progress);
    const InstallResult result = job.run(Checking::Never, progress);
    QJsonObject json = resultJson({result.changed, {}, result.warnings});
    json["id"] = result.record.id;
    return json;
}

QJsonObject performDriverStep(const Host& host, const QString& name, const QJsonObject& step, Progress& progress) {
    const System system = platform::describeSystem(host.systemRoot);
    const std::optional<Recipe> recipe = Recipe::find(system, host.systemRoot, Catalog::load().hosts["nvidia"]);
    if (!recipe || system.kind != OsKind::Linux || system.container) {
        throw invalid("step");
    }
    const DriverChoiceKey key = driverKeyFromJson(step["driver"].toObject());
    if (name == "simulate-driver") {
        return toJson(simulate(*recipe, key, trialOptions(*recipe, key.repository), progress.cancellation));
    }
    // A lock of its own: a system install may be holding the scope's.
    const QString state = host.folders(Scope::System).state;
    platform::makeNewFilesReadableByAll();
    makeFolders(state);
    QLockFile lock(state + "/driver.lock");
    lock.setStaleLockTime(0);
    if (!lock.tryLock()) {
        throw busyError();
    }
    if (name == "remove-driver") {
        return {{"changed", removeDriverPackages(*recipe, state)}};
    }
    return {{"password", installDriverPackages(*recipe, key, transactionFromJson(step["shown"].toObject()), state,
                                               host.retries, progress)}};
}

} // namespace

QJsonObject steps::simulateDriver(const DriverChoiceKey& key) {
    return {{"step", "simulate-driver"}, {"driver", toJson(key)}};
}

QJsonObject steps::installDriver(const DriverChoiceKey& key, const Transaction& shown) {
    return {{"step", "install-driver"}, {"driver", toJson(key)}, {"shown", toJson(shown)}};
}

QJsonObject steps::installCompiler(int newest) {
    return {{"step", "install-compiler"}, {"newest", newest}};
}

QJsonObject steps::removeDriver() {
    return {{"step", "remove-driver"}};
}

QJsonObject steps::install(const PinnedStack& stack, const Request& request, const QString& requestKey) {
    return {{"step", "install"},
            {"stack", toJson(stack)},
            {"prefix", request.prefix},
            {"venv", request.venv},
            {"cudnn_archive", request.cudnnArchive},
            {"modify_environment", request.modifyEnvironment},
            {"library_path", request.libraryPath ? QJsonValue(*request.libraryPath) : QJsonValue()},
            {"request_key", requestKey}};
}

QJsonObject steps::uninstall(const QString& id, bool keepVenv) {
    return {{"step", "uninstall"}, {"id", id}, {"keep_venv", keepVenv}};
}

QJsonObject steps::use(const QString& id) {
    return {{"step", "use"}, {"id", id}};
}

QJsonObject steps::runInstaller(const QString& kind, const QString& path) {
    return {{"step", "run-installer"}, {"kind", kind}, {"path", path}, {"sha256", sha256OfFile(path, Cancellation())}};
}

QJsonObject performStep(const Host& host, const QJsonObject& step, Progress& progress) {
    const QString name = step["step"].toString();
    if (name == "install") {
        return performInstall(host, step, progress);
    }
    if (name == "uninstall") {
        return resultJson(uninstall(host, requireInstall(host, systemInstallIn(step)), step["keep_venv"].toBool(),
                                    progress.cancellation));
    }
    if (name == "use") {
        return resultJson(useInstall(host, systemInstallIn(step)));
    }
    if (name == "simulate-driver" || name == "install-driver" || name == "remove-driver") {
        return performDriverStep(host, name, step, progress);
    }
    if (name == "install-compiler") {
        const std::optional<Recipe> recipe =
            Recipe::find(platform::describeSystem(host.systemRoot), host.systemRoot, {});
        if (!recipe) {
            throw invalid("step");
        }
        installCompilerPackage(*recipe, std::clamp(step["newest"].toInt(), 0, 99));
        return {};
    }
    if (name == "run-installer") {
        const Catalog catalog = Catalog::load();
        if (!catalog.installers.contains(step["kind"].toString())) {
            throw invalid("kind");
        }
        return {{"restart", runSignedInstaller(host, catalog.installers[step["kind"].toString()], pathIn(step, "path"),
                                               step["sha256"].toString(), progress)}};
    }
    throw invalid("step");
}

} // namespace gpusetup

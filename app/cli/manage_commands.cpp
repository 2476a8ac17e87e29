#include "base/json.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/render.h"
#include "cli/terminal.h"

namespace gpusetup::cli {
namespace {

QString requiredId(const Context& context) {
    if (context.arguments.positional().isEmpty()) {
        throw Error(ErrorCode::Usage, Tr::tr("Which install? Its id is missing."),
                    Tr::tr("gpusetup list shows the ids."));
    }
    return context.arguments.positional();
}

QJsonObject installJson(const FoundInstall& install) {
    const Record& record = install.record;
    return {{"id", record.id},
            {"prefix", orNull(record.prefix())},
            {"venv", orNull(record.venv())},
            {"active", install.isActive()},
            {"scope", scopeName(record.scope)},
            {"installed", record.installed.toString(Qt::ISODate)},
            {"cuda", record.planJson["cuda"]},
            {"cudnn", record.planJson["cudnn"]},
            {"framework", record.planJson["framework"]}};
}

Answer answerOf(const QString& id, const ManageResult& result, const QString& sentence) {
    return {{{"id", id},
             {"changed", result.changed},
             {"kept", QJsonArray::fromStringList(result.kept)},
             {"warnings", QJsonArray::fromStringList(result.warnings)}},
            sentence + '\n' + section(Tr::tr("Kept"), result.kept) + section(Tr::tr("Note"), result.warnings)};
}

} // namespace

Answer listCommand(const Context& context) {
    const Installs installs = listInstalls(context.host);
    QString text = installs.found.isEmpty() ? Tr::tr("gpusetup has installed nothing here.") + '\n' : QString();
    for (const FoundInstall& install : installs.found) {
        const Record& record = install.record;
        QList<PlanRow> rows{{Tr::tr("Holds"), record.plan().summary()},
                            {Tr::tr("Toolkit"), record.prefix()},
                            {"Python", record.venv()}};
        rows.removeIf([](const PlanRow& row) { return row.choice.isEmpty(); });
        text += (install.isActive() ? Tr::tr("%1 (active)").arg(record.id) : record.id) + '\n' + table(rows);
    }
    QStringList warnings;
    for (const Error& error : installs.unreadable) {
        warnings << error.message() + ' ' + error.remedy();
    }
    return {{{"installs", arrayOf(installs.found, installJson)}, {"warnings", QJsonArray::fromStringList(warnings)}},
            text + section(Tr::tr("Note"), warnings)};
}

Answer useCommand(const Context& context) {
    const QString id = requiredId(context);
    return answerOf(id, useInstall(context.host, id), Tr::tr("New terminals now use %1.").arg(id));
}

Answer envCommand(const Context& context) {
    const QString named = context.arguments.choice("shell", platform::scriptDialects());
    const QString dialect = named.isEmpty() ? platform::dialectOfUsersShell() : named;
    const FoundInstall install = requireInstall(context.host, context.arguments.positional());
    const Record& record = install.record;
    // Activating comes first, because it resets PATH to what it was before another environment.
    const QString script = (record.python ? platform::venvActivation(record.venv(), dialect) + '\n' : QString()) +
                           (record.toolkit ? platform::environmentScript(record.settings(), dialect) : QString());
    QJsonObject json = installJson(install);
    json["shell"] = dialect;
    json["script"] = script;
    return {json, script};
}

namespace {

Answer uninstallStack(const Context& context) {
    const QString id = requiredId(context);
    std::optional<FoundInstall> install;
    try {
        install = requireInstall(context.host, id);
    } catch (const Error& error) {
        if (error.code() != ErrorCode::UnknownInstall) {
            throw;
        }
        refuseIfBusy(context.host); // it may be the very install that another gpusetup is making
        return answerOf(id, {}, Tr::tr("%1 is not installed, so there is nothing to remove.").arg(id));
    }
    const UninstallPreview preview = previewUninstall(*install);
    const QString gained = preview.gainedPackages.join(", ");
    bool keepVenv = context.arguments.has("keep-venv");
    const bool losesPackages = !keepVenv && !gained.isEmpty();
    const QString warning = Tr::tr("The virtual environment has gained packages since the install: %1.").arg(gained);
    context.show(section(Tr::tr("Uninstalling %1 will").arg(id), preview.steps) +
                 section(Tr::tr("Note"), losesPackages ? QStringList{warning} : QStringList()) + '\n');
    context.requireConsent("yes", Tr::tr("Uninstall?"));
    if (losesPackages && !context.arguments.has("yes")) {
        keepVenv = !askYesOrNo(Tr::tr("Remove the virtual environment with those packages too?"),
                               context.progress.cancellation);
    }
    return answerOf(id, uninstall(context.host, *install, keepVenv, context.progress.cancellation),
                    Tr::tr("%1 is uninstalled.").arg(id));
}

} // namespace

Answer uninstallCommand(const Context& context) {
    const bool withDriver = context.arguments.has("remove-driver");
    Answer answer =
        withDriver && context.arguments.positional().isEmpty() ? answerOf({}, {}, {}) : uninstallStack(context);
    if (withDriver && canRemoveDriver(context.host)) {
        context.requireConsent("yes", Tr::tr("Take back the NVIDIA driver too?"));
        removeDriver(context.host);
        answer.json["changed"] = answer.restartNeeded = true;
        answer.text += Tr::tr("The driver was taken back. Restart to finish.") + '\n';
    } else if (withDriver) {
        answer.text +=
            (platform::isWindows
                 ? Tr::tr("Windows removes the driver itself: uninstall \"NVIDIA Graphics Driver\" in Installed apps.")
                 : Tr::tr("gpusetup has installed no driver here.")) +
            '\n';
    }
    answer.json["reboot_required"] = answer.restartNeeded;
    return answer;
}

Answer cacheCommand(const Context& context) {
    const QString action = context.arguments.positional();
    if (!action.isEmpty() && action != "show" && action != "clear") {
        throw context.arguments.usageError(Tr::tr("cache takes show or clear, not \"%1\".").arg(action));
    }
    const bool clears = action == "clear" || context.arguments.has("clear");
    QList<Scope> scopes{Scope::User};
    if (const std::optional<Scope> named = context.arguments.scope()) {
        scopes = {*named};
    } else if (context.host.elevated) {
        scopes << Scope::System;
    }
    Answer answer;
    QJsonArray caches;
    qint64 bytes = 0;
    qint64 freed = 0;
    for (const Scope scope : scopes) {
        const qint64 before = describeCache(context.host, scope).bytes;
        if (clears) {
            clearCache(context.host, scope);
        }
        const CacheState cache = describeCache(context.host, scope);
        bytes += cache.bytes;
        freed += before - cache.bytes;
        QList<PlanRow> rows;
        const QJsonArray files = arrayOf(cache.items, [&](const Cache::Item& item) {
            rows.append({formatBytes(item.bytes).rightJustified(9), item.name});
            return QJsonObject{{"name", item.name}, {"bytes", item.bytes}, {"partial", item.partial}};
        });
        caches.append(
            QJsonObject{{"scope", scopeName(scope)}, {"path", cache.folder}, {"bytes", cache.bytes}, {"files", files}});
        answer.text += Tr::tr("%1 holds %2.").arg(cache.folder, formatBytes(cache.bytes)) + '\n' + table(rows);
    }
    answer.json = {{"caches", caches}, {"bytes", bytes}, {"freed_bytes", freed}};
    answer.text += (clears ? Tr::tr("%1 were freed.").arg(formatBytes(freed))
                           : Tr::tr("No install needs these files. To remove them: gpusetup cache clear")) +
                   '\n';
    return answer;
}

} // namespace gpusetup::cli

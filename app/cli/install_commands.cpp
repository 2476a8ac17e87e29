#include "base/json.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/progress_display.h"
#include "cli/render.h"
#include "cli/terminal.h"
#include "driver/restart.h"
#include "site/order.h"
#include "verify/verify.h"

namespace gpusetup::cli {
namespace {

Answer dryRunAnswer(const Proposal& proposal) {
    QJsonObject json = toJson(InstallResult{.record = proposal.record});
    json["steps"] = arrayOf(proposal.steps, [](const Step& step) {
        return QJsonObject{
            {"kind", step.kind},
            {"description", step.description},
            {"path", orNull(step.path)},
            {"command", step.command.isEmpty() ? QJsonValue() : QJsonArray::fromStringList(step.command)}};
    });
    return {json, render(proposal) + '\n' + Tr::tr("This was a dry run: nothing was changed.") + '\n'};
}

} // namespace

Answer installCommand(const Context& context) {
    const Arguments& arguments = context.arguments;
    Progress& progress = context.progress;
    const Catalog catalog = context.catalog();
    const Request request = arguments.request();
    const WhatIf whatIf = arguments.whatIf();
    const std::unique_ptr<InstallJob> job = makeInstallJob(
        context.host, catalog, request, whatIf, detectThisComputer(context.host, catalog, true, progress.cancellation));
    if (arguments.has("dry-run")) {
        job->findDriver(false, progress);
        return dryRunAnswer(job->proposal());
    }
    const Proposal& proposal = job->proposal();
    try {
        if (proposal.changesAnything()) {
            context.requireWayToAsk("yes");
        }
        if (proposal.needsConsent()) {
            context.requireWayToAsk("accept-license");
        }
    } catch (const Error&) {
        context.show(render(proposal) + '\n');
        throw;
    }
    {
        const ProgressDisplay display(progress);
        job->prepare(progress);
    }
    if (proposal.changesAnything()) {
        context.show(render(proposal) + '\n');
        if (proposal.needsConsent()) {
            context.requireConsent("accept-license", Tr::tr("Do you accept NVIDIA's licences?"));
        }
        context.requireConsent("yes", Tr::tr("Install?"));
    }
    const ProgressDisplay display(progress);
    const InstallResult result =
        job->run(arguments.has("no-verify") ? Checking::Never : Checking::UnlessRepeated, progress);
    return {toJson(result), render(result), failureAmong(result.checks), result.restartNeeded};
}

namespace {

Answer verifyAnswer(const Context& context, const QString& id) {
    const FoundInstall install = requireInstall(context.host, id);
    const ProgressDisplay display(context.progress);
    const QList<Check> checks = verifyInstall(install.record, install.store, context.progress);
    return {{{"id", install.record.id}, {"checks", arrayOf(checks, [](const Check& check) { return toJson(check); })}},
            install.record.id + ": " + install.record.plan().summary() + "\n\n" + render(checks),
            failureAmong(checks)};
}

} // namespace

Answer verifyCommand(const Context& context) {
    return verifyAnswer(context, context.arguments.positional());
}

Answer resumeCommand(const Context& context) {
    const std::optional<PendingRestart> restart = pendingRestart(context.host.systemRoot);
    if (restart && restart->hasHappened()) {
        return verifyAnswer(context, restart->installId);
    }
    const QString text =
        restart ? Tr::tr("The computer has not been restarted yet.") + '\n' + section(Tr::tr("Note"), restart->notes)
                : Tr::tr("Nothing is waiting for a restart.") + '\n';
    return {{{"reboot_required", restart.has_value()}, {"checks", QJsonArray()}}, text, {}, restart.has_value()};
}

} // namespace gpusetup::cli

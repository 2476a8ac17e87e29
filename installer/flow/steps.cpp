#include "flow/steps.h"

#include "apply/environment.h"
#include "apply/shell_line.h"
#include "apply/toolkit_files.h"
#include "base/text.h"
#include "platform/tree.h"

namespace gpusetup {
namespace {

void addToolkitSteps(QList<Step>& steps, const Proposal& proposal, const Store& store) {
    const Plan& plan = proposal.plan;
    const QString prefix = proposal.record.prefix();
    if (proposal.record.isAddOn()) {
        if (!cudnnFilesIn(prefix).isEmpty()) {
            steps.append({"cudnn",
                          Tr::tr("Move the cuDNN that is in %1 aside; uninstalling brings it back.").arg(prefix),
                          prefix});
        }
    } else if (plan.cuda) {
        for (const Record& addOn : store.addOnsIn(prefix)) {
            steps.append({"cudnn", Tr::tr("Uninstall %1, which was added to that toolkit.").arg(addOn.id), prefix});
        }
        steps.append({"toolkit",
                      (store.holdersOf(prefix).isEmpty()
                           ? Tr::tr("Put CUDA %1 into %2.")
                           : Tr::tr("Put CUDA %1 into %2, in place of what gpusetup put there before."))
                          .arg(plan.cuda->version.text(), prefix),
                      prefix});
    }
    if (plan.cudnn && !plan.cudnn->manual) {
        const QString title = ("cuDNN " + plan.cudnn->version.first(3).text()).trimmed();
        steps.append({"cudnn", Tr::tr("Put the headers and libraries of %1 into %2.").arg(title, prefix), prefix});
    }
}

void addVenvSteps(QList<Step>& steps, const Proposal& proposal, const FrameworkPlan& framework,
                  const PythonRecord& python) {
    if (!python.fetchedPython.isEmpty()) {
        steps.append({"python", Tr::tr("Fetch Python %1 into %2.").arg(framework.python.text(), python.fetchedPython),
                      python.fetchedPython});
    }
    const QString title = (frameworkTitle(framework.name) + ' ' + framework.version.text()).trimmed();
    steps.append({"venv",
                  (namesIn(python.venv).isEmpty() ? Tr::tr("Make the virtual environment %1, with %2.")
                                                  : Tr::tr("Make the virtual environment %1 anew, with %2."))
                      .arg(proposal.record.venv(), title),
                  python.venv});
}

void addEnvironmentSteps(QList<Step>& steps, const Record& record, const Store& store) {
    if (platform::isWindows) {
        if (store.activeId != record.id) {
            steps.append(
                {"registry", Tr::tr("Set CUDA_PATH and CUDNN, and put %1 on Path.").arg(record.prefix() + "/bin"), {}});
        }
        return;
    }
    const platform::ScriptFile script = platform::scriptFiles(store.folders).first();
    if (contentOf(script.path) != platform::environmentScript(record.settings(), script.dialect).toUtf8()) {
        QStringList variables{"PATH", "CUDA_HOME", "CUDA_PATH"};
        variables += record.settings().hasCudnn ? QStringList{"CUDNN_PATH"} : QStringList();
        variables += record.libraryPath ? QStringList{"LD_LIBRARY_PATH"} : QStringList();
        steps.append({"script",
                      Tr::tr("Write %1 and its twin for fish, which set %2.").arg(script.path, variables.join(", ")),
                      script.path});
    }
    for (const platform::StartupLine& startup : platform::startupLines(store.folders)) {
        if (whyUneditable(startup.file).isEmpty() &&
            !hasLine(readTextIfPresent(startup.file).toUtf8(), startup.line.toUtf8())) {
            steps.append(
                {"startup-file", Tr::tr("Add one line to %1, which loads it.").arg(startup.file), startup.file});
        }
    }
    const QString& link = store.folders.currentToolkitLink;
    if (maySetToolkitLink(store) && link != record.prefix() && platform::linkTarget(link) != record.prefix()) {
        steps.append({"link", Tr::tr("Point %1 at %2.").arg(link, record.prefix()), link});
    }
}

} // namespace

QList<Step> stepsOf(const Proposal& proposal, const Store& store) {
    QList<Step> steps;
    if (proposal.buildsToolkit()) {
        addToolkitSteps(steps, proposal, store);
    }
    if (!proposal.keepsVenv && proposal.record.python && proposal.plan.framework) {
        addVenvSteps(steps, proposal, *proposal.plan.framework, *proposal.record.python);
    }
    if (proposal.activates && proposal.record.toolkit) {
        addEnvironmentSteps(steps, proposal.record, store);
    }
    if (platform::isWindows && store.find(proposal.record.id) == nullptr) {
        steps.append({"registry", Tr::tr("Add an entry to Installed apps, and a GPU terminal to the Start menu."), {}});
    }
    for (const ManualStep& manual : proposal.plan.manualSteps) {
        steps.append({"manual", Tr::tr("Left to you: %1 %2").arg(manual.text, manual.url), {}});
    }
    return steps;
}

} // namespace gpusetup

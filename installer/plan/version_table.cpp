#include "plan/version_table.h"

#include "plan/resolver.h"

namespace gpusetup {
namespace {

QString tableRow(const Catalog& catalog, const Architecture& architecture, OsKind os) {
    Machine machine;
    machine.system.kind = os;
    machine.system.canElevate = true;
    machine.gpus.append({.vendor = "nvidia", .name = architecture.name, .capability = architecture.capability});
    const auto planFor = [&](const QString& framework) {
        Request request;
        request.framework.none = framework.isEmpty();
        request.frameworkName = framework.isEmpty() ? "torch" : framework;
        return resolve(catalog, machine, request);
    };
    const auto frameworkCell = [](const Plan& plan) {
        if (plan.backend != "cuda" || !plan.framework) {
            return QString("CPU");
        }
        return plan.framework->version.text() + ' ' + plan.framework->build + (plan.framework->ptxOnly ? " (PTX)" : "");
    };
    const Plan torch = planFor("torch");
    const Plan stack = torch.cuda ? torch : planFor({});
    const QStringList cells{architecture.name + ' ' + architecture.capability.text(),
                            stack.cuda ? stack.driver.version.text() : "none",
                            stack.cuda ? stack.cuda->version.text() : "none",
                            stack.cudnn ? stack.cudnn->version.first(3).text() : "none",
                            frameworkCell(torch),
                            frameworkCell(planFor("tensorflow")),
                            frameworkCell(planFor("jax"))};
    return "| " + cells.join(" | ") + " |\n";
}

} // namespace

QString versionTable(const Catalog& catalog) {
    QString table =
        "# Versions for each GPU\n\n"
        "What gpusetup plans on x86-64 when nothing is pinned and the driver may be installed. CUDA and cuDNN\n"
        "are those that go with PyTorch, or the newest where PyTorch has no build for the GPU.\n"
        "`gpusetup catalog --table` writes this page, here from the catalog of " +
        catalog.date.toString(Qt::ISODate) + ".\n";
    for (const auto& [os, title] : {std::pair{OsKind::Linux, "Linux"}, {OsKind::Windows, "Windows"}}) {
        table += QString("\n## %1\n\n| GPU, compute capability | Driver | CUDA | cuDNN | PyTorch | TensorFlow | JAX |\n"
                         "|---|---|---|---|---|---|---|\n")
                     .arg(title);
        for (const Architecture& architecture : catalog.architectures) {
            table += architecture.jetson ? QString() : tableRow(catalog, architecture, os);
        }
    }
    return table;
}

} // namespace gpusetup

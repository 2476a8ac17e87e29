#include "plan/choices.h"

#include "plan/resolver.h"

#include <set>

namespace gpusetup {
namespace {

std::set<Version, std::greater<>> versionsOf(Field field, const Catalog& catalog, const Request& request) {
    std::set<Version, std::greater<>> versions;
    if (field == Field::Cuda) {
        for (const CudaRelease& release : catalog.cuda) {
            versions.insert(release.series);
        }
    } else if (field == Field::Cudnn) {
        for (const CudnnRelease& release : catalog.cudnn) {
            versions.insert(release.version.series());
        }
    } else {
        for (const FrameworkBuild& build : *catalog.frameworks.constFind(request.frameworkName)) {
            if (field == Field::Framework) {
                versions.insert(build.version);
            } else {
                versions.insert({build.oldestPython, build.newestPython});
            }
        }
    }
    return versions;
}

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

Want& wantOf(Request& request, Field field) {
    switch (field) {
    case Field::Cuda:
        return request.cuda;
    case Field::Cudnn:
        return request.cudnn;
    case Field::Python:
        return request.python;
    case Field::Framework:
        break;
    }
    return request.framework;
}

QList<VersionChoice> choicesFor(Field field, const Catalog& catalog, const Machine& machine, const Request& request) {
    QList<VersionChoice> choices;
    for (const Version& version : versionsOf(field, catalog, request)) {
        Request pinned = request;
        wantOf(pinned, field) = Want::prefix(version);
        const Resolution resolution = tryResolve(catalog, machine, pinned);
        const auto* violation = std::get_if<Violation>(&resolution);
        choices.append({version, violation != nullptr ? violation->sentence : QString()});
    }
    return choices;
}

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

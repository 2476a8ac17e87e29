#include "site/fleet.h"

#include "base/json.h"
#include "base/parallel.h"
#include "base/text.h"
#include "catalog/gpu_ids.h"
#include "flow/planning.h"
#include "plan/refusal.h"
#include "plan/resolver.h"
#include "platform/tree.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <mutex>

namespace gpusetup {
namespace {

QString computerName(const QString& path) {
    static const QRegularExpression ending(R"(([./_-](detect|verify|doctor|install))?\.\w+\z)",
                                           QRegularExpression::CaseInsensitiveOption);
    return QString(path).remove(ending);
}

/// All that a plan's versions depend on. A fleet has far fewer of these than computers.
QString kindOf(const Machine& machine, const Catalog& catalog) {
    const System& system = machine.system;
    QStringList facts{osName(system.kind),
                      system.cpu,
                      system.libc,
                      system.libcVersion.text(),
                      system.container ? "container" : "",
                      system.canElevate ? "rights" : "",
                      machine.driver.version.text(),
                      machine.driver.module};
    for (const Gpu& gpu : machine.gpus) {
        const OtherGpuFamily* family = gpu.isNvidia() ? nullptr : otherFamilyOf(gpu, catalog);
        const QString other = family != nullptr ? family->name : gpu.vendor;
        const QString unknown = gpu.isNvidia() ? gpu.pciId + gpu.name : other;
        facts << (gpu.capability.isEmpty() ? unknown : gpu.capability.text()) + (gpu.reachable ? "" : "-");
    }
    for (const Python& python : machine.pythons) {
        facts << python.version.series().text();
    }
    for (const FoundToolkit& toolkit : machine.toolkits) {
        facts << (toolkit.origin == "gpusetup" ? toolkit.version.text() : QString());
    }
    return facts.join(' ');
}

class Planner {
  public:
    Planner(const Catalog& catalog, const Request& request) : _catalog(catalog), _request(request) {}

    void describe(Computer& computer, const Machine& machine) {
        QStringList gpus;
        for (const Gpu& gpu : machine.gpus) {
            gpus << gpuTitle(gpu);
            if (!gpu.state.isEmpty()) {
                computer.faults.append({"gpu-" + gpu.state, stateAdvice(gpu)});
            }
        }
        computer.os = osName(machine.system.kind);
        computer.gpus = gpus.join(" + ");
        computer.driver = machine.driver.version.text();
        if (!machine.driver.problem.isEmpty()) {
            computer.faults.append({"driver-broken", machine.driver.problem});
        }
        refuseJetson(_catalog, machine);
        const Verdict verdict = verdictOn(machine);
        computer.plan = verdict.plan;
        computer.faults += verdict.faults;
    }

  private:
    struct Verdict {
        QString plan;
        QList<FleetFault> faults = {};
    };

    Verdict verdictOn(const Machine& machine) {
        const QString kind = kindOf(machine, _catalog);
        if (const std::scoped_lock lock(_mutex); _known.contains(kind)) {
            return _known[kind];
        }
        const Verdict verdict = plan(machine);
        const std::scoped_lock lock(_mutex);
        return _known[kind] = verdict;
    }

    Verdict plan(const Machine& machine) const {
        const Resolution resolution = tryResolve(_catalog, machine, _request);
        if (const auto* violation = std::get_if<Violation>(&resolution)) {
            return {{}, {{"no-combination", violation->sentence}}};
        }
        const Plan& plan = std::get<Plan>(resolution);
        Verdict verdict{plan.summary()};
        if (plan.driver.changes()) {
            const QString needed = Tr::tr("Driver %1").arg(plan.driver.version.text());
            verdict.plan += verdict.plan == needed ? QString() : ", " + needed;
            verdict.faults.append(
                {machine.driver.version.isEmpty() ? "driver-missing" : "driver-unsuitable", plan.reasonFor("driver")});
        }
        for (const PlannedGpu& planned : plan.gpus) {
            if (planned.gpu.isNvidia() && !planned.used) {
                verdict.faults.append({"gpu-unused", planned.note});
            }
        }
        return verdict;
    }

    const Catalog& _catalog;
    const Request& _request;
    std::mutex _mutex;
    QHash<QString, Verdict> _known;
};

QList<FleetFault> faultsIn(const QJsonObject& report) {
    QList<FleetFault> faults;
    for (const QJsonValue check : report["checks"].toArray()) {
        if (check["status"] == "failed") {
            faults.append({check["id"].toString(), check["detail"].toString()});
        }
    }
    for (const QJsonValue finding : report["findings"].toArray()) {
        if (finding["severity"] == "error") {
            faults.append({finding["id"].toString(), finding["message"].toString()});
        }
    }
    if (faults.isEmpty() && report["error"].isObject()) {
        faults.append({report["error"]["code"].toString(), report["error"]["message"].toString()});
    }
    return faults;
}

void readReport(Computer& computer, const QString& path, const Catalog& catalog, Planner& planner) {
    try {
        const QJsonObject report = parseObject(readUsersFile(path), ErrorCode::BadInputFile, path, {});
        if (report["checks"].isArray() || report["findings"].isArray() || report["error"].isObject()) {
            computer.faults += faultsIn(report);
        } else {
            planner.describe(computer, identified(machineFromJson(report, path), catalog));
        }
    } catch (const Error& error) {
        computer.faults.append(
            {error.code() == ErrorCode::BadInputFile ? "unreadable" : error.codeName(), error.message()});
    }
}

void addTo(QMap<QString, FleetGroup>& groups, const QString& title, const QString& example, const QString& computer) {
    FleetGroup& group = groups[title];
    if (group.computers.isEmpty()) {
        group = {title, example, {computer}};
    } else if (group.computers.last() != computer) {
        group.computers << computer;
    }
}

QList<FleetGroup> largestFirst(const QMap<QString, FleetGroup>& groups) {
    QList<FleetGroup> sorted = groups.values();
    std::ranges::stable_sort(sorted, std::greater{}, [](const FleetGroup& group) { return group.computers.size(); });
    return sorted;
}

} // namespace

Fleet readFleet(const QString& folder, const Catalog& catalog, const Request& request,
                const Cancellation& cancellation) {
    QMap<QString, QStringList> files;
    walkTree(folder, [&](const QString& path, platform::FileKind /*kind*/) {
        if ((path.endsWith(".json", Qt::CaseInsensitive) || path.endsWith(".txt", Qt::CaseInsensitive)) &&
            !nameOf(path).startsWith('.') && QFileInfo(folder + '/' + path).isFile()) {
            files[computerName(path)] << folder + '/' + path;
        }
    });
    if (files.isEmpty()) {
        throw Error(ErrorCode::BadInputFile, Tr::tr("%1 holds no .json file.").arg(folder),
                    Tr::tr("Save each computer's gpusetup detect --json there, under its name."));
    }
    refuseUnknownVersions(catalog, request);
    Fleet fleet;
    for (const QString& name : files.keys()) {
        fleet.computers.append({.name = name});
    }
    Planner planner(catalog, request);
    Computer* const computers = fleet.computers.data();
    forEachInParallel(files.size(), coreCount(), cancellation, [&](qsizetype index, const Cancellation& /*stop*/) {
        for (const QString& path : files.value(computers[index].name)) {
            readReport(computers[index], path, catalog, planner);
        }
    });
    QMap<QString, FleetGroup> plans;
    QMap<QString, FleetGroup> faults;
    for (const Computer& computer : fleet.computers) {
        if (!computer.plan.isEmpty()) {
            addTo(plans, computer.os + ": " + computer.plan, {}, computer.name);
        }
        for (const FleetFault& fault : computer.faults) {
            addTo(faults, fault.id, fault.message, computer.name);
        }
    }
    fleet.plans = largestFirst(plans);
    fleet.faults = largestFirst(faults);
    return fleet;
}

} // namespace gpusetup

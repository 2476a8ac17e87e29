#include "flow/proposal.h"

#include "apply/venv_files.h"
#include "base/text.h"
#include "flow/steps.h"
#include "platform/sha256.h"
#include "platform/tree.h"
#include "source/components.h"
#include "verify/file_check.h"

#include <QFileInfo>

namespace gpusetup {
namespace {

QString keyOf(const QStringList& parts) {
    return sha256Of(parts.join('\n').toUtf8()).left(16);
}

QString stampOf(const QString& archive) {
    if (archive.isEmpty()) {
        return {};
    }
    const QFileInfo file(archive);
    const qint64 size = file.isDir() ? 0 : file.size();
    return QString("%1 %2 %3")
        .arg(archive, QString::number(size), QString::number(file.lastModified().toMSecsSinceEpoch()));
}

template <class Suits> QString firstThatSuits(const QString& name, Suits suits) {
    QString candidate = name;
    for (int number = 2; !suits(candidate); ++number) {
        candidate = name + '-' + QString::number(number);
    }
    return candidate;
}

bool isVacant(const QString& folder) {
    const platform::FileKind kind = platform::kindOf(folder);
    return kind == platform::FileKind::Missing || (kind == platform::FileKind::Folder && namesIn(folder).isEmpty());
}

QString nameFor(const Request& request, const Plan& plan, Scope scope) {
    QStringList parts;
    if (plan.cuda && !plan.cuda->manual) {
        parts << "cuda" << plan.cuda->version.series().text();
    } else if (plan.installsCudnn()) {
        parts << "cudnn-in-cuda" << request.existingToolkit.series().text();
    }
    if (plan.framework && !plan.framework->manual) {
        parts << plan.framework->name << plan.framework->version.text()
              << (plan.installsToolkit() ? QString() : plan.framework->build);
    }
    parts << (parts.isEmpty() ? "driver" : "") << (scope == Scope::System ? "system" : "");
    parts.removeAll(QString());
    return parts.join('-');
}

[[noreturn]] void refuseOccupied(const QString& folder, const QString& option, const QString& holder) {
    if (!holder.isEmpty()) {
        throw Error(ErrorCode::FolderOccupied,
                    Tr::tr("%1 belongs to the install %2, which has other versions.").arg(folder, holder),
                    Tr::tr("Choose another folder with %1, or first run: gpusetup uninstall %2").arg(option, holder));
    }
    const QString addOnHint =
        option == "--prefix" ? ' ' + Tr::tr("To add only cuDNN to a toolkit, give --cuda none.") : QString();
    throw Error(ErrorCode::FolderOccupied,
                Tr::tr("%1 already holds other files, which gpusetup won't overwrite.").arg(folder),
                Tr::tr("Give %1 a new or empty folder.").arg(option) + addOnHint);
}

bool isWhole(const ToolkitRecord& toolkit, const Store& store, const Depth& depth = Depth::sizes()) {
    return compareToolkit(toolkit, store, depth, Cancellation()).faults.isEmpty();
}

bool isWhole(const PythonRecord& python, const Depth& depth = Depth::sizes()) {
    return compareVenv(python, depth, Cancellation()).faults.isEmpty();
}

class Drafter {
  public:
    Drafter(const Store& store, const Catalog& catalog, const Request& request, Proposal& proposal)
        : _store(store), _catalog(catalog), _request(request), _proposal(proposal), _record(proposal.record) {}

    void chooseId() {
        _record.name = nameFor(_request, _proposal.plan, _record.scope);
        const auto samePlace = [](const QString& asked, const QString& askedBefore, const QString& used) {
            return asked == askedBefore || (!asked.isEmpty() && asked == used);
        };
        for (const Record& other : _store.records) {
            const bool sameAddOn = other.isAddOn() && !_request.existingToolkit.isEmpty();
            if ((other.name == _record.name || sameAddOn) &&
                samePlace(_request.prefix, other.askedPrefix, other.prefix()) &&
                samePlace(_request.venv, other.askedVenv, other.venv())) {
                _previous = &other;
            }
        }
        const auto isFree = [&](const QString& id) {
            return _store.find(id) == nullptr && !_store.unreadable.contains(id);
        };
        _record.jupyterKernel = _previous != nullptr ? _previous->jupyterKernel : QString();
        _record.id = _previous != nullptr ? _previous->id : firstThatSuits(_record.name, isFree);
    }

    void placeToolkit(Source source) {
        const Plan& plan = _proposal.plan;
        ToolkitRecord toolkit{.prefix = _request.prefix,
                              .source = sourceName(source),
                              .addOn = !plan.cuda,
                              .archive = _request.cudnnArchive};
        QStringList content{toolkit.source, stampOf(_request.cudnnArchive),
                            plan.cuda ? plan.cuda->version.text() : QString(),
                            plan.cudnn && !plan.cudnn->manual ? plan.cudnn->version.first(3).text() : QString()};
        for (const WantedComponent& wanted : wantedComponents(_catalog, _request.components, plan.installsCudnn())) {
            content << wanted.component.name;
        }
        toolkit.key = keyOf(content);
        if (plan.cuda) {
            toolkit.prefix = choosePrefix(toolkit.key, plan.cuda->version.series());
        }
        for (const Record& holder :
             toolkit.addOn ? _store.addOnsIn(toolkit.prefix) : _store.holdersOf(toolkit.prefix)) {
            if (toolkit.addOn && holder.id != _record.id) {
                refuseOccupied(toolkit.prefix, "--prefix", holder.id);
            }
            if (holder.toolkit && holder.toolkit->key == toolkit.key && isWhole(*holder.toolkit, _store)) {
                toolkit = *holder.toolkit;
                _proposal.keepsToolkit = true;
            }
        }
        _record.toolkit = toolkit;
    }

    void placeVenv(const FrameworkPlan& framework) {
        PythonRecord python{
            .venv = _request.venv,
            .key = keyOf({framework.name, framework.version.text(), framework.build, framework.python.text(),
                          framework.cudnn.first(3).text(), framework.wheelsRelease.text()})};
        python.fetchedPython =
            framework.pythonPath.isEmpty() ? _store.folders.data + "/pythons/" + _record.id : QString();
        if (_previous != nullptr && _previous->python) {
            const PythonRecord& old = *_previous->python;
            python.venv = old.venv;
            const bool sameSet = _request.lockedPackages.isEmpty() || _request.lockedPackages == old.packages;
            _proposal.keepsVenv = old.key == python.key && sameSet && isWhole(old);
            if (const QStringList gained = gainedPackages(old); !_proposal.keepsVenv && !gained.isEmpty()) {
                throw Error(
                    ErrorCode::FolderOccupied,
                    Tr::tr("%1 would have to be made anew, but has packages that you added: %2.")
                        .arg(old.venv, gained.join(", ")),
                    Tr::tr("Choose another folder with --venv, or first run: gpusetup uninstall %1").arg(_record.id));
            }
            python = _proposal.keepsVenv ? old : python;
        } else if (python.venv.isEmpty()) {
            python.venv = firstThatSuits(_store.folders.data + "/venvs/" + _record.id, isVacant);
        } else if (const auto holder = std::ranges::find(_store.records, python.venv, &Record::venv);
                   holder != _store.records.end()) {
            refuseOccupied(python.venv, "--venv", holder->id);
        } else if (!isVacant(python.venv)) {
            refuseOccupied(python.venv, "--venv", {});
        }
        if (!_proposal.keepsVenv && !python.fetchedPython.isEmpty() && _previous == nullptr) {
            python.fetchedPython =
                firstThatSuits(python.fetchedPython, [](const QString& path) { return !platform::exists(path); });
        }
        _record.python = python;
    }

  private:
    /// Another install whose toolkit is in this folder and is not the one wanted.
    QString rivalIn(const QString& prefix, const QString& key) const {
        for (const Record& holder : _store.holdersOf(prefix)) {
            if (holder.id != _record.id && holder.toolkit && holder.toolkit->key != key) {
                return holder.id;
            }
        }
        return {};
    }

    QString choosePrefix(const QString& key, const Version& series) const {
        const auto suits = [&](const QString& prefix) {
            return _store.holdersOf(prefix).isEmpty() ? isVacant(prefix) : rivalIn(prefix, key).isEmpty();
        };
        if (!_request.prefix.isEmpty()) {
            if (!suits(_request.prefix)) {
                refuseOccupied(_request.prefix, "--prefix", rivalIn(_request.prefix, key));
            }
            return _request.prefix;
        }
        if (_previous != nullptr && _previous->toolkit && suits(_previous->prefix())) {
            return _previous->prefix();
        }
        return firstThatSuits(platform::defaultPrefix(_store.folders, series), suits);
    }

    const Store& _store;
    const Catalog& _catalog;
    const Request& _request;
    Proposal& _proposal;
    Record& _record;
    const Record* _previous = nullptr;
};

void complete(Proposal& proposal, const Store& store, const Catalog& catalog) {
    const Record& record = proposal.record;
    const Plan& plan = proposal.plan;
    const Record* active = store.find(store.activeId);
    const bool isNews = store.find(record.id) == nullptr || proposal.buildsToolkit() || proposal.buildsVenv();
    // Repeating an install doesn't undo `use`, and a stack without a toolkit doesn't take nvcc out of the shell.
    proposal.activates =
        record.modifiesEnvironment && !record.isAddOn() &&
        (active == nullptr || active->id == record.id || (isNews && (record.toolkit || !active->toolkit)));
    proposal.steps = stepsOf(proposal, store);

    const bool bringsNvidias = proposal.buildsVenv() && plan.backend == "cuda";
    for (const Licence& licence : catalog.licences) {
        const bool inToolkit =
            proposal.buildsToolkit() && (licence.of == "cuda" ? plan.installsToolkit() : plan.installsCudnn());
        const bool isNvidias = licence.of == "cuda" || licence.of == "cudnn";
        if (isNvidias ? inToolkit || bringsNvidias
                      : proposal.buildsVenv() && plan.framework && licence.of == plan.framework->name) {
            proposal.licences << licence;
        }
    }
}

} // namespace

Proposal propose(const Store& store, const Catalog& catalog, const Request& request, const Plan& plan, Source source) {
    Proposal proposal{.plan = plan};
    Record& record = proposal.record;
    record.scope = store.folders.scope;
    record.askedPrefix = request.prefix;
    record.askedVenv = request.venv;
    record.planJson = toJson(plan);
    record.modifiesEnvironment = request.modifyEnvironment;
    // Another copy of CUDA on the library path is a leading cause of crashes in frameworks that bring their own.
    record.libraryPath =
        request.libraryPath.value_or(!plan.framework || plan.framework->libraries == Libraries::System);

    Drafter drafter(store, catalog, request, proposal);
    drafter.chooseId();
    if (plan.installsToolkit() || plan.installsCudnn()) {
        drafter.placeToolkit(source);
    }
    if (plan.framework && !plan.framework->manual) {
        drafter.placeVenv(*plan.framework);
    }
    complete(proposal, store, catalog);
    return proposal;
}

std::optional<Proposal> proposeAgain(const Store& store, const Catalog& catalog, const Request& request,
                                     const QString& requestKey) {
    const auto record = std::ranges::find(store.records, requestKey, &Record::requestKey);
    // A folder's own date says nothing of the files in it.
    if (record == store.records.end() || QFileInfo(request.cudnnArchive).isDir() ||
        (record->toolkit && !isWhole(*record->toolkit, store, {record->installed})) ||
        (record->python && !isWhole(*record->python, {record->installed}))) {
        return std::nullopt;
    }
    Proposal proposal{
        .plan = record->plan(), .record = *record, .keepsToolkit = true, .keepsVenv = true, .downloadBytes = 0};
    complete(proposal, store, catalog);
    return proposal;
}

QString requestKeyOf(const Catalog& catalog, const Machine& machine, const Request& request) {
    QStringList parts = wantArguments(request) + request.components;
    parts << catalog.date.toString(Qt::ISODate) << request.offeredDriver.value_or(machine.driver).version.text()
          << osName(machine.system.kind) << request.prefix << request.venv << request.mirror << request.indexUrl
          << stampOf(request.cudnnArchive)
          << QString::number(request.libraryPath ? static_cast<int>(*request.libraryPath) : -1)
          << QString::number(static_cast<int>(request.modifyEnvironment));
    for (const auto& [name, rule] : request.companions.asKeyValueRange()) {
        parts << name + rule.text();
    }
    for (const Gpu& gpu : machine.gpus) {
        parts << gpu.pciId + gpu.name;
    }
    return keyOf(parts);
}

} // namespace gpusetup

#include "base/text.h"
#include "driver/driver_record.h"
#include "driver/package_install.h"
#include "driver/restart.h"
#include "driver/secure_boot.h"
#include "flow/driver_search.h"
#include "flow/install_job.h"
#include "flow/worker_steps.h"
#include "platform/tree.h"
#include "probe/detect.h"
#include "probe/nvml.h"

#include <QSysInfo>

namespace gpusetup {
namespace {

QString listed(const QList<Package>& packages) {
    QStringList texts;
    for (const Package& package : packages) {
        texts << package.name + ' ' + package.version;
    }
    return texts.join(", ");
}

QList<Step> stepsOf(const DriverOffer& offer) {
    QList<Step> steps;
    for (const QString& file : offer.files) {
        steps.append({"driver", Tr::tr("Write %1.").arg(file), file});
    }
    if (!offer.url.isEmpty()) {
        steps.append({"driver",
                      Tr::tr("Check NVIDIA's signature on %1. The screen flickers while it installs.")
                          .arg(offer.url.toString(QUrl::PreferLocalFile)),
                      {}});
    }
    for (const QStringList& command : offer.commands) {
        steps.append({"driver", Tr::tr("As administrator, run: %1").arg(shellLine(command)), {}, command});
    }
    if (!offer.transaction.installs.isEmpty()) {
        steps.append({"driver", Tr::tr("That installs: %1.").arg(listed(offer.transaction.installs)), {}});
    }
    if (!offer.transaction.removals.isEmpty()) {
        steps.append({"driver", Tr::tr("That removes: %1.").arg(listed(offer.transaction.removals)), {}});
    }
    if (offer.enrolsKey) {
        steps.append(
            {"driver", Tr::tr("Ask Secure Boot to enrol this computer's signing key.") + ' ' + enrolmentGuide(), {}});
    }
    return steps << Step{"restart", Tr::tr("Ask you to restart. gpusetup never does that itself."), {}};
}

} // namespace

void InstallJob::findDriver(bool mayAskForRights, Progress& progress) {
    const Plan plan = _proposal.plan;
    if (!plan.driver.changes() || isWorker() || _request.offeredDriver || _manualDriver) {
        return;
    }
    const bool lacksIt = isOffline() && _request.driverPackage.isEmpty();
    QString whyNone = plan.whatIf ? Tr::tr("The driver is left alone, since the plan is for another computer.")
                                  : Tr::tr("The bundle holds no driver for this computer.");
    const auto rights = [&] { return mayAskForRights || _host.elevated ? &worker(progress) : nullptr; };
    try {
        _driver =
            plan.whatIf || lacksIt
                ? std::nullopt
                : DriverSearch{_host, _catalog, _machine, _request, plan, workFolder(), rights}.run(whyNone, progress);
    } catch (const Error& error) {
        if (error.code() != ErrorCode::ElevationRefused) {
            throw;
        }
        goOnWithoutRights();
        return;
    }
    if (_driver) {
        _request.offeredDriver = Driver{_driver->version, _driver->module, {}};
        _driverSteps = stepsOf(*_driver);
    } else {
        _manualDriver = {"driver", whyNone + ' ' + manualDriverSteps(plan), _catalog.pages["driver"]};
    }
    draft();
}

QString InstallJob::manualDriverSteps(const Plan& plan) const {
    const QString steps =
        plan.os == OsKind::Windows
            ? Tr::tr("Install NVIDIA's driver from branch %1, then restart.").arg(plan.driver.version.first(1).text())
            : Recipe::manualSteps(_machine.system, _host.systemRoot, plan.driver.version);
    return plan.driver.module.isEmpty()
               ? steps
               : steps + ' ' +
                     (plan.driver.module == "open" ? Tr::tr("Choose the open kernel modules.")
                                                   : Tr::tr("Choose the proprietary kernel modules."));
}

void InstallJob::goOnWithoutRights() {
    const Plan wanted = _proposal.plan;
    QStringList note{Tr::tr("%1 needs NVIDIA's driver %2 for %3. Its user has no administrator rights.")
                         .arg(QSysInfo::machineHostName(), wanted.driver.version.text(), wanted.summary()),
                     {}};
    for (const PlanRow& row : rowsOf(wanted)) {
        note << row.part + ": " + row.choice;
    }
    note << QString() << manualDriverSteps(wanted);
    for (const Step& step : std::exchange(_driverSteps, {})) {
        note << step.description;
    }
    const QString path = _ownFolders.state + "/note-for-it.txt";
    writeFile(path, (note.join('\n') + '\n').toUtf8());
    const QString notice =
        Tr::tr("Administrator rights were not granted, so the driver stays as it is. %1 tells your IT what is left.")
            .arg(path);
    _driver.reset();
    _request.offeredDriver.reset();
    _request.driver = DriverChoice::Automatic;
    _request.notes << notice;
    _machine.system.canElevate = false;
    try {
        draft();
    } catch (const Error& error) {
        throw Error(error.code(), notice + ' ' + error.message(), error.remedy());
    }
}

void InstallJob::obtainRights(InstallResult& result, Progress& progress) {
    try {
        if (_driver || (delegates() && _proposal.changesAnything())) {
            worker(progress); // before the download, while someone is still watching
        }
    } catch (const Error& error) {
        if (error.code() != ErrorCode::ElevationRefused || delegates()) {
            throw;
        }
        goOnWithoutRights();
        result.warnings << _request.notes.last();
        prepare(progress);
    }
}

void InstallJob::installDriver(InstallResult& result, Progress& progress) {
    if (!_driver) {
        return;
    }
    const DriverOffer offer = *_driver;
    QStringList notes;
    if (offer.url.isEmpty()) {
        const QString password = worker(progress)
                                     .perform(steps::installDriver(offer.key, offer.transaction), progress)
                                     .value("password")
                                     .toString();
        notes += password.isEmpty()
                     ? QStringList()
                     : QStringList{enrolmentGuide(), Tr::tr("Write down the one-time password: %1").arg(password)};
        notes << Tr::tr("If the screen stays black after the restart, press Ctrl+Alt+F3, log in, and run \"sudo sh "
                        "%1\" and \"sudo reboot\". That needs no network.")
                     .arg(undoScript(_host.folders(Scope::System).state));
    } else {
        QString path = offer.url.isLocalFile() ? offer.url.toLocalFile()
                                               : _cache.fetchSigned({.url = offer.url, .part = Part::Driver}, progress);
        if (_pinned && _pinned->driver && _pinned->driver->localCopy == path) {
            path = _sourcing.fetchTool(*_pinned->driver, progress);
        }
        const bool asksForRestart =
            worker(progress).perform(steps::runInstaller("driver", path), progress).value("restart").toBool();
        if (asksForRestart ||
            askNvml(_host.systemRoot, DetectOptions().driverTimeLimit, Cancellation()).driver != offer.version) {
            notes << Tr::tr("If the screen stays black after the restart, start Windows in Safe Mode, and choose Roll "
                            "Back Driver for the card in Device Manager.");
        }
    }
    if (!notes.isEmpty()) {
        saveRestart(_ownFolders, {_proposal.record.id, offer.version, offer.module, notes});
    }
    result.changed = true;
    progress.finish(Part::Driver);
}

} // namespace gpusetup

#pragma once

#include "apply/store.h"
#include "plan/request.h"

namespace gpusetup {

struct Step {
    QString kind; ///< driver, restart, toolkit, cudnn, python, venv, script, startup-file, link, registry, runtime or
                  ///< manual
    QString description;
    QString path;
    QStringList command = {}; ///< the exact arguments, if it runs a program of the system's
};

/// A plan with its places on this computer: what the user reviews before anything changes.
struct Proposal {
    Plan plan;
    Record record;             ///< as it will be, but for its files
    bool keepsToolkit = false; ///< the same one is there, whole
    bool keepsVenv = false;
    bool activates = false;
    QList<Step> steps;
    QList<Licence> licences;
    std::optional<qint64> downloadBytes; ///< known once the source has been asked
    qint64 diskBytes = 0;

    bool buildsToolkit() const { return record.toolkit && !keepsToolkit; }
    bool buildsVenv() const { return record.python && !keepsVenv; }
    bool changesAnything() const {
        return std::ranges::any_of(steps, [](const Step& step) { return step.kind != "manual"; });
    }
    bool needsConsent() const { return std::ranges::any_of(licences, &Licence::needsConsent); }
};

/// Finds places that harm nothing, and what of the plan is there already. Reads the disk, but changes nothing.
Proposal propose(const Store& store, const Catalog& catalog, const Request& request, const Plan& plan, Source source);

/// The install that this very request made before, if it is still whole.
std::optional<Proposal> proposeAgain(const Store& store, const Catalog& catalog, const Request& request,
                                     const QString& requestKey);

QString requestKeyOf(const Catalog& catalog, const Machine& machine, const Request& request);

} // namespace gpusetup

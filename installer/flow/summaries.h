#pragma once

#include "flow/install_job.h"

/// Sentences that both faces show.
namespace gpusetup {

QList<PlanRow> rowsOf(const Machine& machine);

/// Empty until the sizes are known.
QString sizesText(const Proposal& proposal);

/// What came of the install, and how far that is proven.
QString outcomeText(const InstallResult& result);

struct Hint {
    QString text;
    QString command;
};
QList<Hint> howToStart(const InstallResult& result);

} // namespace gpusetup

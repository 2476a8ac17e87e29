#pragma once

#include "doctor/patient.h"
#include "fetch/cache.h"
#include "plan/request.h"

namespace gpusetup {

/// What the single repairs work with.
struct Workshop {
    const Catalog& catalog;
    const Machine& machine;
    const Request& wishes;
    const Cache& cache;
    Journal& journal;
    Store& store;
    Progress& progress;
};

void restoreToolkit(Workshop& workshop, const Record& record);
void rebuildLinks(Workshop& workshop, const Fix& fix);
/// Points nvcc at a compiler that it accepts.
void chooseCompiler(Workshop& workshop, const QString& toolkit);

void restorePackages(Workshop& workshop, Record record);
/// Gives what it did.
QString swapTorch(Workshop& workshop, const QString& interpreter);

} // namespace gpusetup

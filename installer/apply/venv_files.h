#pragma once

#include "apply/journal.h"
#include "apply/record.h"

namespace gpusetup {

/// Fills in the packages and the skeleton from the environment as it is now. `usersFiles` were there before.
void takeStock(PythonRecord& python, const QStringList& usersFiles);

/// The packages that the user has added or changed, as "name version".
QStringList gainedPackages(const PythonRecord& python);

/// Removes the environment with all its packages, and the Python that was fetched for it. Gives the paths that stay.
QStringList removeVenv(Journal& journal, const PythonRecord& python);

} // namespace gpusetup

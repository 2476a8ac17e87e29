#pragma once

#include "apply/store.h"

namespace gpusetup {

/// Moves the staged tree into `toolkit.prefix`, and fills in the record. Whatever is in the way is moved aside; for
/// an add-on, so is all of an older cuDNN.
void placeToolkit(Journal& journal, const StagedTree& staged, ToolkitRecord& toolkit);

/// Removes the listed files and puts back what was moved aside. Gives the paths that stay.
QStringList removeToolkit(Journal& journal, const ToolkitRecord& toolkit);

/// Takes an add-on's cuDNN out, and forgets the add-on unless it has a virtual environment too.
void removeAddOn(Journal& journal, Store& store, Record addOn);

/// Where an existing toolkit really keeps "lib" or "include", relative to it, with links resolved.
QString realFolderIn(const QString& prefix, const QString& role);

/// The relative paths of the cuDNN that is in an existing toolkit.
QStringList cudnnFilesIn(const QString& prefix);

} // namespace gpusetup

#pragma once

#include "apply/store.h"

namespace gpusetup {

/// Makes the scripts, the start-up files and the scope's link agree with the store's active install, or takes them
/// all back if that has no toolkit. Gives warnings about what had to be left.
QStringList applyEnvironment(Journal& journal, Store& store);

/// Why this start-up file must be left alone; empty if it can be edited.
QString whyUneditable(const QString& file);

/// Whether the scope's link to the current toolkit is absent or ours.
bool maySetToolkitLink(const Store& store);

/// The files and variables that no longer hold what gpusetup put there.
QStringList missingSettings(const Store& store);

} // namespace gpusetup

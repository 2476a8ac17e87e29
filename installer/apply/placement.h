#pragma once

#include "apply/journal.h"
#include "platform/files.h"

/// Moves whole trees in and out with as few renames as will do, and never through a link.
namespace gpusetup {

/// Moves what is in `from` into `to`. Where a name is taken, `onConflict` gets its relative path, and gives whether
/// it has made way.
void mergeTree(Journal& journal, const QString& from, const QString& to,
               const std::function<bool(const QString&)>& onConflict);

using Ownership = std::function<bool(const QString& path, platform::FileKind kind)>;

/// Removes what is ours below `root`, and our folders if nothing else is in them. Gives the paths that stay.
QStringList removeOwned(Journal& journal, const QString& root, const Ownership& isOurs);

} // namespace gpusetup

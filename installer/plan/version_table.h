#pragma once

#include "catalog/catalog.h"

namespace gpusetup {

/// A Markdown table of what each architecture gets when nothing is pinned.
QString versionTable(const Catalog& catalog);

} // namespace gpusetup

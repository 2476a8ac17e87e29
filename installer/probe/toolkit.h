#pragma once

#include "base/version.h"

namespace gpusetup {

/// The CUDA version in this folder, from its files alone. Empty if it holds no toolkit.
Version toolkitVersionIn(const QString& prefix);

/// The version that cuDNN's headers in this folder declare. Empty if there are none.
Version cudnnVersionInHeaders(const QString& includeFolder);

} // namespace gpusetup

#pragma once

#include <optional>

namespace gpusetup {

/// If this process was started as a helper, it does that work and gives the exit code.
std::optional<int> runHelperIfAsked(int argc, char** argv);

} // namespace gpusetup

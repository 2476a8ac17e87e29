#pragma once

#include "plan/stack.h"

namespace gpusetup {

/// Adds the toolkit and cuDNN that go best with the stack's build, which may be null. Gives a fault if none will do.
Verdict addLibraries(Stack& stack, const Setting& setting, const Request& request);

} // namespace gpusetup

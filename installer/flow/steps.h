#pragma once

#include "flow/proposal.h"

namespace gpusetup {

/// Each change that the proposal makes to the computer, as a sentence.
QList<Step> stepsOf(const Proposal& proposal, const Store& store);

} // namespace gpusetup

#pragma once

#include "base/cancellation.h"

#include <QtGlobal>

#include <functional>

namespace gpusetup {

using IndexedWork = std::function<void(qsizetype index, const Cancellation& stop)>;

/// Calls `work` for 0 to count - 1, in order, on several threads. The first failure stops the rest and is rethrown.
void forEachInParallel(qsizetype count, int threads, const Cancellation& cancellation, const IndexedWork& work);

int coreCount();

} // namespace gpusetup

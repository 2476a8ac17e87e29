#pragma once

#include "apply/store.h"
#include "base/cancellation.h"
#include "verify/check.h"

namespace gpusetup {

enum class Depth { Sizes, Hashes };

struct FileReport {
    qsizetype checked = 0;
    QStringList faults; ///< a sentence for each file that is not as recorded
};

/// Files that a later add-on has moved aside are not missed.
FileReport compareToolkit(const ToolkitRecord& toolkit, const Store& store, Depth depth,
                          const Cancellation& cancellation);
FileReport compareVenv(const PythonRecord& python, Depth depth, const Cancellation& cancellation);

Check checkFiles(const Record& record, const Store& store, const Cancellation& cancellation);

} // namespace gpusetup

#pragma once

#include "apply/store.h"
#include "base/cancellation.h"
#include "verify/check.h"

namespace gpusetup {

/// Every file is compared by its size, and those that were written since this time by their hash too.
struct Depth {
    QDateTime since;

    static Depth sizes() { return {}; }
    static Depth hashes() { return {QDateTime(QDate(1, 1, 1), QTime(0, 0), Qt::UTC)}; }
};

struct FileReport {
    qsizetype checked = 0;
    QStringList faults;     ///< a sentence for each file that is not as recorded
    QStringList paths = {}; ///< of those files, relative
};

/// Files that a later add-on has moved aside are not missed.
FileReport compareToolkit(const ToolkitRecord& toolkit, const Store& store, const Depth& depth,
                          const Cancellation& cancellation);
FileReport compareVenv(const PythonRecord& python, const Depth& depth, const Cancellation& cancellation);

Check checkFiles(const Record& record, const Store& store, const Cancellation& cancellation);

} // namespace gpusetup

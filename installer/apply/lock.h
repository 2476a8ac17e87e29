#pragma once

#include "base/error.h"
#include "platform/folders.h"

#include <QLockFile>

namespace gpusetup {

/// The right to change one scope. Taking it first puts back whatever a run that was cut off left half done.
class Lock {
  public:
    /// Throws ErrorCode::Busy if another gpusetup has it.
    explicit Lock(const Folders& folders);

    /// For commands that only read: tidies up after a crash if it can, and never fails.
    static void recoverIfIdle(const Folders& folders);

  private:
    QLockFile _file;
};

Error busyError();

} // namespace gpusetup

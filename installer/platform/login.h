#pragma once

#include "platform/folders.h"

namespace gpusetup::platform {

/// Differs after each start of the computer.
QString bootId(const QString& systemRoot);

/// Has this program run with "resume" at the next login, or no longer. Best effort: the next run resumes too.
void resumeAtNextLogin(const Folders& folders, bool wanted);

} // namespace gpusetup::platform

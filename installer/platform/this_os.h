#pragma once

#include <QtGlobal>

namespace gpusetup::platform {

/// For the few sentences and names that differ. Behaviour that differs lives in linux/ and windows/.
#ifdef Q_OS_WIN
inline constexpr bool isWindows = true;
#else
inline constexpr bool isWindows = false;
#endif

inline constexpr Qt::CaseSensitivity pathCase = isWindows ? Qt::CaseInsensitive : Qt::CaseSensitive;

} // namespace gpusetup::platform

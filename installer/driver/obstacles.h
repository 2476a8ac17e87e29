#pragma once

#include "base/error.h"
#include "driver/recipe.h"

namespace gpusetup {

/// Throws ErrorCode::DriverBlocked, naming everything that would make a driver's install go wrong here.
void requireNoObstacles(const Recipe& recipe, const Cancellation& cancellation);

Error driverBlocked(const QStringList& obstacles);

} // namespace gpusetup

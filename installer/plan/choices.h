#pragma once

#include "plan/request.h"
#include "plan/rules.h"

namespace gpusetup {

enum class Field { Framework, Cuda, Cudnn, Python };

struct VersionChoice {
    Version version;
    QString whyNot; ///< empty if it works
};

Want& wantOf(Request& request, Field field);

/// Every version that the field could be pinned to, newest first, given the rest of the request.
QList<VersionChoice> choicesFor(Field field, const Catalog& catalog, const Machine& machine, const Request& request);

} // namespace gpusetup

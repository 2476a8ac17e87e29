#pragma once

#include "flow/proposal.h"

/// Faults that are found before anything is downloaded or changed.
namespace gpusetup {

void requireSomethingToDo(const Plan& plan);
/// The plan installs something, and its folders can be written, hold programs, and have names that nvcc copes with.
void checkPlaces(const Proposal& proposal, const Folders& folders, bool writtenByUs);

struct SpaceNeed {
    QString path;
    qint64 bytes = 0;
};

/// Needs on one volume are added up.
void checkSpace(const QList<SpaceNeed>& needs);

} // namespace gpusetup

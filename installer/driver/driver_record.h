#pragma once

#include "driver/recipe.h"

namespace gpusetup {

/// What was added since the computer last had no driver of ours.
struct DriverRecord {
    QStringList packages;
    QStringList files;

    static DriverRecord load(const QString& state);
    /// Also writes the undo script, for a text console on which gpusetup itself may not be at hand.
    void save(const Recipe& recipe, const QString& state) const;
    /// Takes it all back, and forgets it.
    void undo(const Recipe& recipe, const QString& state) const;
};

bool hasDriverRecord(const QString& stateFolder);
QString undoScript(const QString& stateFolder);
/// Where the packages of the driver that was replaced are kept.
QString previousDriverFolder(const QString& stateFolder);

} // namespace gpusetup

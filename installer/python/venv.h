#pragma once

#include "unpack/inventory.h"

#include <QStringList>

namespace gpusetup {

struct InstalledPackage {
    QString name; ///< canonical
    QString version;
    QString metadataFolder; ///< relative to the environment
};

QList<InstalledPackage> packagesIn(const QString& venv);
/// `folder` is site-packages, relative to `venv`.
QList<InstalledPackage> packagesIn(const QString& venv, const QString& folder);

/// The files that the package's RECORD lists inside the environment, relative to it.
Inventory filesOf(const QString& venv, const InstalledPackage& package);

} // namespace gpusetup

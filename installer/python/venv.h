#pragma once

#include "unpack/inventory.h"

#include <QSet>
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

/// Name to version.
QMap<QString, QString> versionsOf(const QList<InstalledPackage>& packages);

/// The files that the package's RECORD lists inside the environment, relative to it.
Inventory filesOf(const QString& venv, const InstalledPackage& package);
/// Those of all these packages, and the folders above them.
QSet<QString> pathsOf(const QString& venv, const QList<InstalledPackage>& packages);

} // namespace gpusetup

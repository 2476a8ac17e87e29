#include "apply/venv_files.h"

#include "apply/placement.h"
#include "platform/tree.h"
#include "python/venv.h"

#include <QSet>

namespace gpusetup {

void takeStock(PythonRecord& python, const QStringList& usersFiles) {
    python.packages = versionsOf(packagesIn(python.venv));
    const QSet<QString> listed = pathsOf(python.venv, packagesIn(python.venv));
    const QString packages = platform::venvPackages(python.venv);
    walkTree(python.venv, [&](const QString& path, platform::FileKind /*kind*/) {
        const bool isOwn = !listed.contains(path) || isWithin(packages, path) || !path.contains('/');
        if (isOwn && !usersFiles.contains(path) && !path.contains(".gpusetup-")) {
            python.skeleton << path;
        }
    });
}

QStringList gainedPackages(const PythonRecord& python) {
    QStringList gained;
    for (const InstalledPackage& package : packagesIn(python.venv)) {
        if (python.packages.value(package.name) != package.version && package.name != "pip") {
            gained << package.name + ' ' + package.version;
        }
    }
    return gained;
}

QStringList removeVenv(Journal& journal, const PythonRecord& python) {
    const QSet<QString> ours =
        pathsOf(python.venv, packagesIn(python.venv)) + QSet<QString>(python.skeleton.begin(), python.skeleton.end());
    QStringList kept = removeOwned(journal, python.venv, [&](const QString& path, platform::FileKind /*kind*/) {
        return ours.contains(path) || path.contains("__pycache__");
    });
    if (!python.fetchedPython.isEmpty()) {
        journal.discard(python.fetchedPython);
    }
    return kept;
}

} // namespace gpusetup

#include "python/venv.h"

#include "platform/folders.h"
#include "platform/tree.h"
#include "source/wheel_index.h"

#include <QDir>

namespace gpusetup {

QList<InstalledPackage> packagesIn(const QString& venv) {
    return packagesIn(venv, platform::venvPackages(venv));
}

QList<InstalledPackage> packagesIn(const QString& venv, const QString& folder) {
    QList<InstalledPackage> packages;
    if (folder.isEmpty()) {
        return packages;
    }
    for (const QString& name :
         QDir(venv + '/' + folder).entryList({"*.dist-info", "*.egg-info"}, QDir::Dirs | QDir::Files, QDir::Name)) {
        const QString stem = name.section('.', 0, -2);
        packages.append({canonicalProject(stem.section('-', 0, 0)), stem.section('-', 1, 1), folder + '/' + name});
    }
    return packages;
}

QMap<QString, QString> versionsOf(const QList<InstalledPackage>& packages) {
    QMap<QString, QString> versions;
    for (const InstalledPackage& package : packages) {
        versions[package.name] = package.version;
    }
    return versions;
}

Inventory filesOf(const QString& venv, const InstalledPackage& package) {
    const QString folder = parentOf(package.metadataFolder);
    Inventory files;
    // Each line is CSV: path, sha256=..., size. Only the path can need quotes.
    for (const QString& line : readTextIfPresent(venv + '/' + package.metadataFolder + "/RECORD")
                                   .remove('\r')
                                   .split('\n', Qt::SkipEmptyParts)) {
        QString path = line.section(',', 0, -3);
        if (path.size() > 1 && path.startsWith('"')) {
            path = path.sliced(1, path.size() - 2).replace("\"\"", "\"");
        }
        const QString relative = QDir::cleanPath(folder + '/' + path);
        if (path.isEmpty() || QDir::isAbsolutePath(path) || isWithin(relative, "..")) {
            continue;
        }
        const QString hash = line.section(',', -2, -2);
        const QByteArray digest = hash.startsWith("sha256=")
                                      ? QByteArray::fromBase64(hash.mid(7).toLatin1(), QByteArray::Base64UrlEncoding)
                                      : QByteArray();
        files.insert(relative, {platform::FileKind::File, line.section(',', -1).toLongLong(),
                                QString::fromLatin1(digest.toHex())});
    }
    return files;
}

QSet<QString> pathsOf(const QString& venv, const QList<InstalledPackage>& packages) {
    QSet<QString> paths;
    for (const InstalledPackage& package : packages) {
        for (QString path : filesOf(venv, package).keys()) {
            for (; !path.isEmpty() && !paths.contains(path);
                 path.truncate(std::max<qsizetype>(0, path.lastIndexOf('/')))) {
                paths.insert(path);
            }
        }
    }
    return paths;
}

} // namespace gpusetup

#include "verify/file_check.h"

#include "base/parallel.h"
#include "base/text.h"
#include "platform/sha256.h"
#include "platform/tree.h"
#include "python/venv.h"

#include <QFileInfo>

#include <mutex>

namespace gpusetup {
namespace {

using platform::FileKind;

QString faultOf(const QString& path, const Entry& entry, const Depth& depth, const Cancellation& cancellation) {
    const FileKind kind = platform::kindOf(path);
    if (kind == FileKind::Missing) {
        return Tr::tr("%1 is missing").arg(path);
    }
    bool same = kind == entry.kind && (kind != FileKind::Link || platform::linkTarget(path) == entry.target);
    if (same && kind == FileKind::File && !entry.sha256.isEmpty()) {
        const QFileInfo file(path);
        if (!file.isReadable() || (entry.executable && !platform::isRunnable(path))) {
            return Tr::tr("%1 has lost its permissions").arg(path);
        }
        const bool touched = depth.since.isValid() && file.lastModified() >= depth.since;
        same = file.size() == entry.size && (!touched || sha256OfFile(path, cancellation) == entry.sha256);
    }
    return same ? QString() : Tr::tr("%1 has changed").arg(path);
}

FileReport compare(const QString& root, const Inventory& files, const Depth& depth, const Cancellation& cancellation) {
    const QStringList paths = files.keys();
    FileReport report{paths.size(), {}};
    std::mutex mutex;
    forEachInParallel(paths.size(), coreCount(), cancellation, [&](qsizetype index, const Cancellation& stop) {
        if (const QString fault = faultOf(root + '/' + paths[index], files[paths[index]], depth, stop);
            !fault.isEmpty()) {
            const std::scoped_lock lock(mutex);
            report.faults << fault;
            report.paths << paths[index];
        }
    });
    report.faults.sort();
    report.paths.sort();
    return report;
}

} // namespace

FileReport compareToolkit(const ToolkitRecord& toolkit, const Store& store, const Depth& depth,
                          const Cancellation& cancellation) {
    Inventory files = toolkit.files;
    for (const Record& addOn : toolkit.addOn ? QList<Record>() : store.addOnsIn(toolkit.prefix)) {
        for (const QString& path : addOn.toolkit ? addOn.toolkit->replaced : QStringList()) {
            files.remove(path);
        }
    }
    return compare(toolkit.prefix, files, depth, cancellation);
}

FileReport compareVenv(const PythonRecord& python, const Depth& depth, const Cancellation& cancellation) {
    Inventory files;
    QStringList missing = python.packages.keys();
    for (const InstalledPackage& package : packagesIn(python.venv)) {
        if (missing.removeAll(package.name) == 0) {
            continue;
        }
        for (const auto& [path, entry] : filesOf(python.venv, package).asKeyValueRange()) {
            // Where two wheels have a file of one name, either may have won.
            if (!path.endsWith(".pyc")) {
                files[path] = files.contains(path) ? Entry() : entry;
            }
        }
    }
    FileReport report = compare(python.venv, files, depth, cancellation);
    for (const QString& name : missing) {
        report.faults.prepend(Tr::tr("the package %1 is missing").arg(name));
    }
    if (!QFileInfo(platform::venvPython(python.venv)).isExecutable()) {
        report.faults.prepend(Tr::tr("%1 is missing").arg(platform::venvPython(python.venv)));
    }
    return report;
}

Check checkFiles(const Record& record, const Store& store, const Cancellation& cancellation) {
    const FileReport toolkit =
        record.toolkit ? compareToolkit(*record.toolkit, store, Depth::hashes(), cancellation) : FileReport();
    const FileReport venv = record.python ? compareVenv(*record.python, Depth::hashes(), cancellation) : FileReport();
    const QStringList faults = toolkit.faults + venv.faults;
    if (faults.isEmpty()) {
        return Check::passed("files", Tr::tr("All %n files, links and folders are as recorded.", nullptr,
                                             static_cast<int>(toolkit.checked + venv.checked)));
    }
    constexpr int shown = 10;
    return Check::failed("files", Tr::tr("Not as recorded (%1): %2. gpusetup doctor --fix restores them.")
                                      .arg(QString::number(faults.size()),
                                           faults.mid(0, shown).join("; ") + (faults.size() > shown ? "; …" : "")));
}

} // namespace gpusetup

#include "apply/toolkit_files.h"

#include "apply/placement.h"
#include "base/text.h"
#include "platform/tree.h"
#include "unpack/local_cudnn.h"

#include <QFileInfo>

namespace gpusetup {

using platform::FileKind;

QString realFolderIn(const QString& prefix, const QString& role) {
    QStringList names = role == "lib" && !platform::isWindows ? QStringList{"lib64", "lib"} : QStringList{role};
    const auto found =
        std::ranges::find_if(names, [&](const QString& name) { return QFileInfo(prefix + '/' + name).isDir(); });
    const QString real = realPath(prefix + '/' + (found == names.end() ? names.first() : *found));
    if (!isWithin(real, prefix) || real == prefix) {
        throw Error(ErrorCode::UnusablePath,
                    Tr::tr("The %1 folder of %2 is a link to %3, outside the toolkit.").arg(role, prefix, real),
                    Tr::tr("Such a toolkit belongs to a package manager: add cuDNN with that, or let gpusetup install "
                           "a whole toolkit."));
    }
    return real.mid(prefix.size() + 1);
}

QStringList cudnnFilesIn(const QString& prefix) {
    QStringList files;
    for (const char* folder : {"include", "lib64", "lib", "lib/x64", "bin", "bin/x64"}) {
        const QString real = realPath(prefix + '/' + folder);
        for (const QString& name : isWithin(real, prefix) ? namesIn(real) : QStringList()) {
            if (isCudnnFile(name)) {
                files << real.mid(prefix.size() + 1) + '/' + name;
            }
        }
    }
    files.removeDuplicates();
    return files;
}

void placeToolkit(Journal& journal, const StagedTree& staged, ToolkitRecord& toolkit) {
    const QString& prefix = toolkit.prefix;
    const auto moveAside = [&](const QString& path) {
        if (toolkit.backup.isEmpty()) {
            toolkit.backup = journal.uniqueName(prefix, "replaced");
        }
        platform::requireUnused(prefix + '/' + path);
        journal.move(prefix + '/' + path, toolkit.backup + '/' + path);
        toolkit.replaced << path;
        return true;
    };
    toolkit.files = staged.inventory();
    if (toolkit.addOn) {
        toolkit.files.removeIf([&](Inventory::iterator entry) {
            return entry->kind == FileKind::Folder && platform::kindOf(prefix + '/' + entry.key()) == FileKind::Folder;
        });
        std::ranges::for_each(cudnnFilesIn(prefix), moveAside);
    }
    mergeTree(journal, staged.root(), prefix, moveAside);
}

QStringList removeToolkit(Journal& journal, const ToolkitRecord& toolkit) {
    QStringList kept = removeOwned(journal, toolkit.prefix, [&](const QString& path, FileKind kind) {
        const auto entry = toolkit.files.constFind(path);
        return entry != toolkit.files.constEnd() && (kind == FileKind::Folder) == (entry->kind == FileKind::Folder);
    });
    if (toolkit.addOn) {
        kept.clear(); // the toolkit itself
    }
    if (platform::kindOf(toolkit.backup) == FileKind::Folder) {
        mergeTree(journal, toolkit.backup, toolkit.prefix, [&](const QString& path) {
            kept << nameOf(toolkit.backup) + '/' + path; // something new has its name, so it stays where it is
            return false;
        });
        walkTree(toolkit.backup, [&](const QString& path, FileKind kind) {
            if (kind == FileKind::Folder) {
                journal.pruneIfEmpty(toolkit.backup + '/' + path);
            }
        });
        journal.pruneIfEmpty(toolkit.backup);
    }
    return kept;
}

void removeAddOn(Journal& journal, Store& store, Record addOn) {
    if (addOn.toolkit) {
        removeToolkit(journal, *addOn.toolkit);
    }
    addOn.toolkit.reset();
    if (addOn.python) {
        store.put(addOn);
    } else {
        store.forget(addOn.id);
    }
}

} // namespace gpusetup

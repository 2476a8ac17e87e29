#include "apply/placement.h"

#include "platform/tree.h"

namespace gpusetup {
namespace {

using platform::FileKind;

struct Survey {
    const QString& root;
    const Ownership& isOurs;
    QStringList removable = {};
    QStringList kept = {};

    /// Gives whether all that lies in the folder is ours. The largest such trees end up in `removable`.
    bool visit(const QString& below) {
        bool whollyOurs = true;
        for (const QString& name : namesIn(root + '/' + below)) {
            const QString path = below + name;
            const FileKind kind = platform::kindOf(root + '/' + path);
            const qsizetype before = removable.size();
            if (name.startsWith(".gpusetup-")) { // staging, a backup, or something set aside in this run
                whollyOurs = false;
                continue;
            }
            const bool contentIsOurs = kind != FileKind::Folder || visit(path + '/');
            if (contentIsOurs && isOurs(path, kind)) {
                removable.resize(before);
                removable << path;
                continue;
            }
            whollyOurs = false;
            if (contentIsOurs && removable.size() == before) {
                kept << path;
            }
        }
        return whollyOurs;
    }
};

} // namespace

void mergeTree(Journal& journal, const QString& from, const QString& to,
               const std::function<bool(const QString&)>& onConflict) {
    if (!platform::exists(to)) {
        journal.move(from, to);
        return;
    }
    const std::function<void(const QString&)> merge = [&](const QString& below) {
        for (const QString& name : namesIn(from + '/' + below)) {
            const QString source = from + '/' + below + name;
            const QString target = to + '/' + below + name;
            const FileKind present = platform::kindOf(target);
            if (present == FileKind::Folder && platform::kindOf(source) == FileKind::Folder) {
                merge(below + name + '/');
            } else if (present == FileKind::Missing || onConflict(below + name)) {
                journal.move(source, target);
            }
        }
    };
    merge({});
}

QStringList removeOwned(Journal& journal, const QString& root, const Ownership& isOurs) {
    Survey survey{root, isOurs};
    survey.visit({});
    QStringList emptied;
    for (const QString& path : survey.removable) {
        journal.discard(root + '/' + path);
        for (QString folder = path.section('/', 0, -2); !folder.isEmpty(); folder = folder.section('/', 0, -2)) {
            if (!emptied.contains(folder) && isOurs(folder, FileKind::Folder)) {
                emptied << folder;
            }
        }
    }
    // What was set aside in them earlier in this run goes only at the commit.
    for (const QString& folder : emptied) {
        journal.pruneIfEmpty(root + '/' + folder);
    }
    return survey.kept;
}

} // namespace gpusetup

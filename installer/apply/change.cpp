#include "apply/change.h"

#include "apply/shell_line.h"
#include "base/log.h"
#include "platform/setting_value.h"
#include "platform/tree.h"

#include <QDir>

namespace gpusetup {
namespace {

const QStringList& kindNames() {
    static const QStringList names{"scratch", "made-folder", "moved", "discarded", "edited", "prune", "set"};
    return names;
}

void undoEdit(const Change& change) {
    const FileContent now = contentOf(change.path);
    const QByteArray before = change.before.value_or(QByteArray());
    const QByteArray after = change.after.value_or(QByteArray());
    const bool halfWritten = now && after.startsWith(*now) && now->startsWith(before);
    if (now == change.after || halfWritten) {
        rewrite(change.path, now, change.before);
    } else if (now && now != change.before) { // the user has edited it since the crash
        if (after.size() > before.size()) {
            rewrite(change.path, now, withoutLine(*now, change.line, lacksFinalNewline(before)));
        } else if (!hasLine(*now, change.line)) {
            rewrite(change.path, now, withLine(*now, change.line));
        }
    }
}

void undoSet(const Change& change) {
    const StoredValue now = platform::readSetting(change.path, change.other);
    const QString entry = QString::fromUtf8(change.line);
    if (now == change.after) {
        platform::writeSetting(change.path, change.other, change.before);
    } else if (!entry.isEmpty() &&
               hasEntry(now, entry) != hasEntry(change.before, entry)) { // it has been edited since the crash
        platform::writeSetting(change.path, change.other,
                               hasEntry(now, entry) ? withoutEntry(now, entry, change.before) : withEntry(now, entry));
    }
}

} // namespace

QJsonObject toJson(const Change& change) {
    QJsonObject json{{"change", kindNames().at(static_cast<int>(change.kind))}, {"path", change.path}};
    if (change.kind == Change::Kind::Edited || change.kind == Change::Kind::Set) {
        json["before"] = encoded(change.before);
        json["after"] = encoded(change.after);
        json["line"] = QString::fromUtf8(change.line);
    }
    if (!change.other.isEmpty()) {
        json["to"] = change.other;
    }
    return json;
}

std::optional<Change> changeFromJson(const QJsonObject& json) {
    const qsizetype kind = kindNames().indexOf(json["change"].toString());
    const Change change{static_cast<Change::Kind>(std::max<qsizetype>(0, kind)),
                        json["path"].toString(),
                        json["to"].toString(),
                        decoded(json["before"]),
                        decoded(json["after"]),
                        json["line"].toString().toUtf8()};
    const bool renames = change.kind == Change::Kind::Moved || change.kind == Change::Kind::Discarded;
    // Only what bears our own name is ever removed whole, whatever a damaged journal says.
    const bool removes = change.kind == Change::Kind::Scratch || change.kind == Change::Kind::Discarded;
    const bool ours = nameOf(renames ? change.other : change.path).startsWith(".gpusetup-");
    const bool rooted =
        change.kind == Change::Kind::Set ? change.path.startsWith("HK") : QDir::isAbsolutePath(change.path);
    if (kind < 0 || !rooted || (renames && !QDir::isAbsolutePath(change.other)) || (removes && !ours)) {
        return std::nullopt;
    }
    return change;
}

FileContent contentOf(const QString& path) {
    return platform::exists(path) ? FileContent(readFile(path)) : std::nullopt;
}

void rewrite(const QString& path, const FileContent& from, const FileContent& to) {
    if (from == to) {
        return;
    }
    QFile file(path);
    if (!to) {
        if (!file.remove()) {
            throw platform::lastFileError(path);
        }
    } else if (!from) {
        writeFile(path, *to);
    } else if (to->startsWith(*from)) {
        openFile(file, QIODevice::Append);
        writeAll(file, to->sliced(from->size()));
    } else if (!from->startsWith(*to)) {
        platform::replaceContent(path, *to);
    } else if (!file.resize(to->size())) {
        throw platform::lastFileError(path);
    }
}

void undo(const Change& change) {
    if (change.kind == Change::Kind::Edited) {
        undoEdit(change);
    } else if (change.kind == Change::Kind::Set) {
        undoSet(change);
    } else if ((change.kind == Change::Kind::Moved || change.kind == Change::Kind::Discarded) &&
               platform::exists(change.other) && !platform::exists(change.path)) {
        makeFolders(parentOf(change.path));
        platform::move(change.other, change.path);
    }
}

void cleanUp(const QList<Change>& changes, bool committed) {
    QStringList emptied;
    for (const Change& change : changes) {
        const bool discarded = committed && change.kind == Change::Kind::Discarded;
        const QString& path = discarded ? change.other : change.path;
        if ((discarded || change.kind == Change::Kind::Scratch) && !removeTree(path) && !platform::removeHeld(path)) {
            logLine("could not remove " + path);
        }
        if (change.kind == (committed ? Change::Kind::Prune : Change::Kind::MadeFolder)) {
            emptied << path;
        }
    }
    std::ranges::sort(emptied, std::greater{}); // a folder after its content
    for (const QString& folder : emptied) {
        QDir().rmdir(folder);
    }
    if (std::ranges::count(changes, Change::Kind::Set, &Change::kind) > 0) {
        platform::announceSettings();
    }
}

QJsonValue encoded(const FileContent& content) {
    return content ? QJsonValue(QString::fromLatin1(content->toBase64())) : QJsonValue();
}

FileContent decoded(const QJsonValue& value) {
    return value.isString() ? FileContent(QByteArray::fromBase64(value.toString().toLatin1())) : std::nullopt;
}

} // namespace gpusetup

#pragma once

#include <QJsonObject>

#include <optional>

namespace gpusetup {

using FileContent = std::optional<QByteArray>; ///< nothing: no such file

/// One line of the journal. Every undo accepts that the change never happened, or was undone before.
struct Change {
    enum class Kind {
        Scratch,    ///< `path` is ours alone, and goes at the end either way
        MadeFolder, ///< `path` was made
        Moved,      ///< `path` was renamed to `other`
        Discarded,  ///< `path` was renamed to `other`, which goes on commit
        Edited,     ///< `line` was added to the file at `path`, or taken out of it
        Prune,      ///< the folder `path` goes on commit, if it is empty
        Set,        ///< the value `other` of the registry key `path` was set; `line` is the list entry, if that is all
    };

    Kind kind = Kind::Scratch;
    QString path;
    QString other = {};
    FileContent before = {};
    FileContent after = {};
    QByteArray line = {};
};

QJsonValue encoded(const FileContent& content);
FileContent decoded(const QJsonValue& value);
QJsonObject toJson(const Change& change);
std::optional<Change> changeFromJson(const QJsonObject& json);

FileContent contentOf(const QString& path);
/// Changes as little as it can, so that the file keeps its owner and links, and undoing needs no free space.
void rewrite(const QString& path, const FileContent& from, const FileContent& to);

void undo(const Change& change);

/// What is left to do once the changes stand (`committed`) or have been undone.
void cleanUp(const QList<Change>& changes, bool committed);

} // namespace gpusetup

#include "apply/journal.h"

#include "base/log.h"
#include "base/text.h"
#include "platform/desktop.h"
#include "platform/tree.h"

#include <QJsonDocument>
#include <QRandomGenerator>

#include <ranges>
#include <set>

namespace gpusetup {
namespace {

using Kind = Change::Kind;

constexpr int journalFormat = 1;

// The file's name is its state: a rename is atomic, and works on a full disk.
constexpr auto openName = "/journal";
constexpr auto committedName = "/journal.committed";
constexpr auto undoneName = "/journal.undone";
constexpr auto keptName = "/journal.kept";

QByteArray lineOf(const QJsonObject& json) {
    return QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n';
}

QList<Change> readChanges(const QString& path) {
    QByteArrayList lines = readFile(path).split('\n');
    lines.removeLast(); // empty, or torn by the crash: then its change was never begun
    QList<Change> changes;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QJsonObject json = QJsonDocument::fromJson(lines[index]).object();
        if (const std::optional<Change> change = changeFromJson(json); change && index > 0) {
            changes << *change;
        } else if (index > 0 || json["format"].toInt() != journalFormat) {
            throw Error(
                ErrorCode::BadState,
                Tr::tr("The journal %1 is damaged in line %2, or is from a newer gpusetup.")
                    .arg(path, QString::number(index + 1)),
                Tr::tr(
                    "Run the newest gpusetup. If that fails too, undo the changes that the file lists and delete it."));
        }
    }
    return changes;
}

void syncVolumesOf(const QList<Change>& changes) {
    std::set<quint64> synced;
    for (const Change& change : changes) {
        const QString folder = nearestExisting(parentOf(change.path));
        if (change.kind != Kind::Set && synced.insert(platform::volumeOf(folder).id).second) {
            platform::syncVolume(folder);
        }
    }
}

void settle(const QString& stateFolder, const QList<Change>& changes, const char* name) {
    syncVolumesOf(changes);
    platform::move(stateFolder + openName, stateFolder + name);
    platform::syncFolder(stateFolder);
}

} // namespace

Journal::Journal(const QString& stateFolder, StepHook onStep)
    : _stateFolder(stateFolder), _onStep(onStep ? std::move(onStep) : [] {}), _file(stateFolder + openName),
      _token(QString::number(QRandomGenerator::system()->generate(), 36)) {}

bool Journal::isPending(const QString& stateFolder) {
    return std::ranges::any_of(std::array{openName, committedName, undoneName},
                               [&](const char* name) { return platform::exists(stateFolder + name); });
}

void Journal::recover(const QString& stateFolder) {
    if (platform::exists(stateFolder + openName)) {
        const QList<Change> changes = readChanges(stateFolder + openName);
        logLine(QString("undoing %1 changes").arg(changes.size()));
        std::for_each(changes.rbegin(), changes.rend(), undo);
        settle(stateFolder, changes, undoneName);
    }
    for (const auto& [name, committed] : {std::pair{committedName, true}, {undoneName, false}}) {
        if (const QString path = stateFolder + name; platform::exists(path)) {
            cleanUp(readChanges(path), committed);
            rewrite(path, QByteArray(), std::nullopt);
        }
    }
}

bool Journal::inTransaction(const QString& stateFolder, const StepHook& onStep,
                            const std::function<void(Journal&)>& work) {
    bool changed = false;
    try {
        Journal journal(stateFolder, onStep);
        work(journal);
        changed = std::ranges::any_of(journal._changes, [](const Change& change) {
            return change.kind != Kind::Scratch && change.kind != Kind::Prune;
        });
        journal.commit();
    } catch (...) {
        const Error failure = Error::current();
        logLine("failed: " + failure.message());
        try {
            recover(stateFolder);
        } catch (const Error& second) {
            throw Error(ErrorCode::BadState,
                        Tr::tr("%1 Putting things back failed too: %2").arg(failure.message(), second.message()),
                        Tr::tr("%1 The next run of gpusetup finishes putting them back.").arg(second.remedy()));
        }
        throw;
    }
    recover(stateFolder);
    return changed;
}

bool Journal::canUndo(const QString& stateFolder) {
    return platform::exists(stateFolder + keptName);
}

void Journal::forgetUndo() {
    if (canUndo(_stateFolder)) {
        platform::move(_stateFolder + keptName, _stateFolder + committedName);
        recover(_stateFolder);
    }
}

void Journal::undoKept(const QString& stateFolder) {
    platform::move(stateFolder + keptName, stateFolder + openName);
    recover(stateFolder);
}

void Journal::commit() {
    if (_file.isOpen()) {
        _onStep();
        _file.close();
        settle(_stateFolder, _changes, _keeps ? keptName : committedName);
        for (const Change& change : _keeps ? _changes : QList<Change>()) {
            if (change.kind == Kind::Scratch) {
                removeTree(change.path);
            }
        }
        try {
            _onStep();
        } catch (const Error& late) { // the changes stand: it is too late to fail
            logLine(late.message());
        }
    }
}

void Journal::perform(const Change& change, const std::function<void()>& action) {
    _onStep();
    if (!_file.isOpen()) {
        forgetUndo();
        openFile(_file, QIODevice::WriteOnly | QIODevice::NewOnly);
        platform::setMode(_file.fileName(), 0600); // it holds copies of start-up files
        writeAll(_file, lineOf({{"format", journalFormat}}));
        platform::syncFolder(_stateFolder);
    }
    writeAll(_file, lineOf(toJson(change)));
    platform::syncFile(_file);
    _changes << change;
    logLine(toJson(change).value("change").toString() + ' ' + change.path + ' ' + change.other);
    _onStep();
    action();
}

QString Journal::uniqueName(const QString& folder, const QString& purpose) {
    return folder + "/.gpusetup-" + purpose + '-' + _token + '-' + QString::number(++_names);
}

QString Journal::scratchFor(const QString& target) {
    QString path = uniqueName(nearestExisting(target), "staging");
    perform({Kind::Scratch, path}, [&] { platform::makeFolder(path); });
    return path;
}

void Journal::makeFolders(const QString& path) {
    if (!platform::exists(path)) {
        makeFolders(parentOf(path));
        perform({Kind::MadeFolder, path}, [&] { platform::makeFolder(path); });
    }
}

void Journal::move(const QString& from, const QString& to) {
    if (platform::exists(to)) {
        throw Error(ErrorCode::FolderOccupied, Tr::tr("%1 appeared while gpusetup was working.").arg(to),
                    Tr::tr("Move it away, and try again."));
    }
    makeFolders(parentOf(to));
    perform({Kind::Moved, from, to}, [&] { platform::move(from, to); });
}

void Journal::discard(const QString& path) {
    if (platform::exists(path)) {
        platform::requireUnused(path);
        const QString aside = uniqueName(parentOf(path), "old");
        perform({Kind::Discarded, path, aside}, [&] { platform::move(path, aside); });
    }
}

void Journal::replaceWith(const QString& path, const std::function<void(const QString&)>& create) {
    makeFolders(parentOf(path));
    const QString fresh = uniqueName(parentOf(path), "new");
    perform({Kind::Scratch, fresh}, [&] { create(fresh); });
    discard(path);
    move(fresh, path);
}

void Journal::putFile(const QString& path, const QByteArray& content) {
    if (platform::kindOf(path) != platform::FileKind::File || readFile(path) != content) {
        replaceWith(path, [&](const QString& fresh) { writeFile(fresh, content); });
    }
}

void Journal::putLink(const QString& path, const QString& target) {
    if (platform::linkTarget(path) != target) {
        replaceWith(path, [&](const QString& fresh) { platform::makeLink(target, fresh); });
    }
}

void Journal::editLine(const QString& path, const QByteArray& line, const FileContent& before,
                       const FileContent& after) {
    makeFolders(parentOf(path));
    perform({Kind::Edited, path, {}, before, after, line}, [&] { rewrite(path, before, after); });
}

void Journal::setValue(const QString& key, const QString& name, const FileContent& value, const QString& entry) {
    if (const FileContent now = platform::readSetting(key, name); now != value) {
        perform({Kind::Set, key, name, now, value, entry.toUtf8()}, [&] { platform::writeSetting(key, name, value); });
    }
}

void Journal::pruneIfEmpty(const QString& folder) {
    perform({Kind::Prune, folder}, [] {});
}

QStringList Journal::madeFolders() const {
    QStringList folders;
    for (const Change& change : _changes) {
        if (change.kind == Kind::MadeFolder) {
            folders << change.path;
        }
    }
    return folders;
}

} // namespace gpusetup

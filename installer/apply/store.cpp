#include "apply/store.h"

#include "base/json.h"
#include "platform/tree.h"

#include <QJsonDocument>

namespace gpusetup {
namespace {

constexpr int sharedFormat = 1;

QString recordsFolder(const Folders& folders) {
    return folders.state + "/installs";
}

QString sharedPath(const Folders& folders) {
    return folders.state + "/shared.json";
}

QList<Record> inPrefix(QList<Record> records, const QString& prefix, bool addOns) {
    records.removeIf([&](const Record& record) {
        return !record.toolkit || record.prefix() != prefix || record.isAddOn() != addOns;
    });
    return records;
}

} // namespace

Store Store::load(const Folders& folders) {
    Store store;
    store.folders = folders;
    for (const QString& name : namesIn(recordsFolder(folders))) {
        const QString path = recordsFolder(folders) + '/' + name;
        try {
            if (name.endsWith(".json")) {
                store.records << parseRecord(readFile(path), path);
                store.revision += name + store.records.last().installed.toString(Qt::ISODateWithMs);
            }
        } catch (const Error& error) { // one bad record must not block the others
            store.unreadable.insert(name.chopped(5), error);
        }
    }
    std::ranges::sort(store.records, {}, &Record::installed);
    if (const QString path = sharedPath(folders); platform::exists(path)) {
        const QJsonObject json = parseStored(readFile(path), path, sharedFormat);
        store.activeId = json["active"].toString();
        store.revision += store.activeId;
        store.toolkitLinkTarget = json["toolkit_link"].toString();
        store.madeFolders = stringsOf(json["made_folders"]);
        store.ownFiles = stringsOf(json["own_files"]);
        store.settings = listOf(json["settings"], [](const QJsonObject& item) {
            return AddedSetting{{item["key"].toString(), item["name"].toString(), item["text"].toString(),
                                 static_cast<platform::Setting::Kind>(item["kind"].toInt())},
                                decoded(item["before"])};
        });
        store.lines = listOf(json["lines"], [](const QJsonObject& line) {
            return AddedLine{line["file"].toString(), line["line"].toString(), line["created_file"].toBool(),
                             line["had_no_final_newline"].toBool()};
        });
    }
    return store;
}

void Store::save(Journal& journal) {
    bool removedAny = false;
    for (const QString& id : std::exchange(_changedIds, {})) {
        const QString path = recordsFolder(folders) + '/' + id + ".json";
        if (const Record* record = find(id)) {
            journal.putFile(path, serialize(*record));
        } else {
            journal.discard(path);
            removedAny = true;
        }
    }
    // A parent that one install made may hold another's files, so all of them are tried at each removal.
    madeFolders += journal.madeFolders();
    madeFolders.removeDuplicates();
    madeFolders.removeIf([](const QString& folder) { return !platform::exists(folder); });
    for (const QString& folder : removedAny ? madeFolders : QStringList()) {
        journal.pruneIfEmpty(folder);
    }
    if (records.isEmpty() && lines.isEmpty()) {
        journal.discard(sharedPath(folders));
        return;
    }
    const auto lineJson = [](const AddedLine& added) {
        return QJsonObject{{"file", added.file},
                           {"line", added.line},
                           {"created_file", added.createdFile},
                           {"had_no_final_newline", added.hadNoFinalNewline}};
    };
    const auto settingJson = [](const AddedSetting& added) {
        return QJsonObject{{"key", added.setting.key},
                           {"name", added.setting.name},
                           {"text", added.setting.text},
                           {"kind", static_cast<int>(added.setting.kind)},
                           {"before", encoded(added.before)}};
    };
    const QJsonObject json{{"format", sharedFormat},
                           {"own_files", QJsonArray::fromStringList(ownFiles)},
                           {"settings", arrayOf(settings, settingJson)},
                           {"active", orNull(activeId)},
                           {"toolkit_link", orNull(toolkitLinkTarget)},
                           {"made_folders", QJsonArray::fromStringList(madeFolders)},
                           {"lines", arrayOf(lines, lineJson)}};
    // A list that has only lost folders which are gone anyway is no change worth reporting.
    QJsonObject stored = QJsonDocument::fromJson(contentOf(sharedPath(folders)).value_or(QByteArray())).object();
    stored["made_folders"] = json["made_folders"];
    if (stored != json || !journal.madeFolders().isEmpty()) {
        journal.putFile(sharedPath(folders), QJsonDocument(json).toJson());
    }
}

const Record* Store::find(const QString& id) const {
    const auto found = std::ranges::find(records, id, &Record::id);
    return found == records.end() ? nullptr : &*found;
}

void Store::put(const Record& record) {
    forget(record.id);
    records << record;
}

void Store::forget(const QString& id) {
    _changedIds << id;
    _changedIds.removeDuplicates();
    records.removeIf([&](const Record& record) { return record.id == id; });
}

QList<Record> Store::holdersOf(const QString& prefix) const {
    return inPrefix(records, prefix, false);
}

QList<Record> Store::addOnsIn(const QString& prefix) const {
    return inPrefix(records, prefix, true);
}

} // namespace gpusetup

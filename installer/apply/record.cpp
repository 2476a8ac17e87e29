#include "apply/record.h"

#include "base/json.h"
#include "base/text.h"

#include <QDir>
#include <QJsonDocument>

namespace gpusetup {
namespace {

using platform::FileKind;

constexpr int recordFormat = 1;

QJsonObject entryJson(const Entry& entry) {
    if (entry.kind == FileKind::Folder) {
        return {{"folder", true}};
    }
    if (entry.kind == FileKind::Link) {
        return {{"link", entry.target}};
    }
    return {{"size", entry.size}, {"sha256", entry.sha256}, {"executable", entry.executable}, {"origin", entry.origin}};
}

Entry entryFromJson(const QJsonObject& json) {
    const FileKind unlessFolder = json.contains("link") ? FileKind::Link : FileKind::File;
    return {json.contains("folder") ? FileKind::Folder : unlessFolder,
            json["size"].toInteger(),
            json["sha256"].toString(),
            json["link"].toString(),
            json["executable"].toBool(),
            json["origin"].toString()};
}

QJsonObject toolkitJson(const ToolkitRecord& toolkit) {
    QJsonObject files;
    for (const auto& [path, entry] : toolkit.files.asKeyValueRange()) {
        files.insert(path, entryJson(entry));
    }
    return {{"prefix", toolkit.prefix},
            {"key", toolkit.key},
            {"source", toolkit.source},
            {"add_on", toolkit.addOn},
            {"files", files},
            {"replaced", QJsonArray::fromStringList(toolkit.replaced)},
            {"backup", orNull(toolkit.backup)},
            {"archive", orNull(toolkit.archive)}};
}

ToolkitRecord toolkitFromJson(const QJsonObject& json) {
    ToolkitRecord toolkit{
        json["prefix"].toString(),   json["key"].toString(),    json["source"].toString(), json["add_on"].toBool(), {},
        stringsOf(json["replaced"]), json["backup"].toString(), json["archive"].toString()};
    const QJsonObject files = json["files"].toObject();
    for (auto file = files.begin(); file != files.end(); ++file) {
        toolkit.files.insert(file.key(), entryFromJson(file.value().toObject()));
    }
    return toolkit;
}

QJsonObject pythonJson(const PythonRecord& python) {
    QJsonObject packages;
    for (const auto& [name, version] : python.packages.asKeyValueRange()) {
        packages.insert(name, version);
    }
    return {{"venv", python.venv},
            {"key", python.key},
            {"fetched_python", orNull(python.fetchedPython)},
            {"packages", packages},
            {"skeleton", QJsonArray::fromStringList(python.skeleton)}};
}

PythonRecord pythonFromJson(const QJsonObject& json) {
    PythonRecord python{json["venv"].toString(),
                        json["key"].toString(),
                        json["fetched_python"].toString(),
                        {},
                        stringsOf(json["skeleton"])};
    const QJsonObject packages = json["packages"].toObject();
    for (auto package = packages.begin(); package != packages.end(); ++package) {
        python.packages.insert(package.key(), package.value().toString());
    }
    return python;
}

const QStringList& proofNames() {
    static const QStringList names{"none", "unchecked", "checked"};
    return names;
}

QString damagedRemedy() {
    return Tr::tr("Restore it from a backup, or delete it: gpusetup then leaves what it lists alone.");
}

} // namespace

platform::ToolkitSettings Record::settings() const {
    return {prefix(), plan().installsCudnn(), libraryPath};
}

QByteArray serialize(const Record& record) {
    return QJsonDocument({{"format", recordFormat},
                          {"id", record.id},
                          {"scope", scopeName(record.scope)},
                          {"installed", record.installed.toString(Qt::ISODateWithMs)},
                          {"name", record.name},
                          {"asked_prefix", orNull(record.askedPrefix)},
                          {"asked_venv", orNull(record.askedVenv)},
                          {"request_key", record.requestKey},
                          {"plan", record.planJson},
                          {"downloads", record.files},
                          {"modifies_environment", record.modifiesEnvironment},
                          {"library_path", record.libraryPath},
                          {"jupyter_kernel", orNull(record.jupyterKernel)},
                          {"proof", proofNames().at(static_cast<int>(record.proof))},
                          {"toolkit", record.toolkit ? QJsonValue(toolkitJson(*record.toolkit)) : QJsonValue()},
                          {"python", record.python ? QJsonValue(pythonJson(*record.python)) : QJsonValue()}})
        .toJson(QJsonDocument::Compact);
}

QJsonObject parseStored(const QByteArray& bytes, const QString& path, int format) {
    QJsonObject json = parseObject(bytes, ErrorCode::BadState, path, damagedRemedy());
    if (json.value("format").toInt() > format) {
        throw Error(ErrorCode::BadState, Tr::tr("%1 was written by a newer gpusetup.").arg(path),
                    Tr::tr("Update gpusetup."));
    }
    if (json.value("format").toInt() != format) {
        throw Error(ErrorCode::BadState, Tr::tr("%1 is damaged.").arg(path), damagedRemedy());
    }
    return json;
}

Record parseRecord(const QByteArray& bytes, const QString& path) {
    const QJsonObject json = parseStored(bytes, path, recordFormat);
    Record record{
        .id = json["id"].toString(),
        .scope = json["scope"] == "system" ? Scope::System : Scope::User,
        .installed = QDateTime::fromString(json["installed"].toString(), Qt::ISODateWithMs),
        .name = json["name"].toString(),
        .askedPrefix = json["asked_prefix"].toString(),
        .askedVenv = json["asked_venv"].toString(),
        .requestKey = json["request_key"].toString(),
        .planJson = json["plan"].toObject(),
        .files = json["downloads"].toObject(),
        .modifiesEnvironment = json["modifies_environment"].toBool(),
        .libraryPath = json["library_path"].toBool(),
        .jupyterKernel = json["jupyter_kernel"].toString(),
        .proof = static_cast<Record::Proof>(std::max<qsizetype>(0, proofNames().indexOf(json["proof"].toString())))};
    if (json["toolkit"].isObject()) {
        record.toolkit = toolkitFromJson(json["toolkit"].toObject());
    }
    if (json["python"].isObject()) {
        record.python = pythonFromJson(json["python"].toObject());
    }
    if (!path.endsWith('/' + record.id + ".json") || (record.toolkit && !QDir::isAbsolutePath(record.prefix())) ||
        (record.python && !QDir::isAbsolutePath(record.venv()))) {
        throw Error(ErrorCode::BadState, Tr::tr("%1 is damaged.").arg(path), damagedRemedy());
    }
    return record;
}

} // namespace gpusetup

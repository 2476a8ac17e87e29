#include "driver/driver_record.h"

#include "apply/record.h"
#include "base/json.h"
#include "base/text.h"
#include "platform/tree.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace gpusetup {
namespace {

constexpr int driverFormat = 1;

QString recordPath(const QString& state) {
    return state + "/driver.json";
}

QList<QStringList> undoCommands(const Recipe& recipe, const QStringList& packages, const QString& state) {
    QList<QStringList> commands;
    if (!packages.isEmpty()) {
        commands << stringsOf(recipe.manager("remove")) + packages;
    }
    QStringList kept = namesIn(previousDriverFolder(state));
    if (!kept.isEmpty()) {
        commands << stringsOf(recipe.manager("restore")) +
                        kept.replaceInStrings(QRegularExpression("^"), previousDriverFolder(state) + '/');
    }
    return commands << recipe.words(recipe["initramfs"]["rebuild"]);
}

} // namespace

bool hasDriverRecord(const QString& stateFolder) {
    return platform::exists(recordPath(stateFolder));
}

QString undoScript(const QString& stateFolder) {
    return stateFolder + "/undo-driver";
}

QString previousDriverFolder(const QString& stateFolder) {
    return stateFolder + "/previous-driver";
}

DriverRecord DriverRecord::load(const QString& state) {
    const QJsonObject json = hasDriverRecord(state)
                                 ? parseStored(readFile(recordPath(state)), recordPath(state), driverFormat)
                                 : QJsonObject();
    return {stringsOf(json["packages"]), stringsOf(json["files"])};
}

void DriverRecord::save(const Recipe& recipe, const QString& state) const {
    const QJsonObject json{{"format", driverFormat},
                           {"packages", QJsonArray::fromStringList(packages)},
                           {"files", QJsonArray::fromStringList(files)}};
    platform::replaceContent(recordPath(state), QJsonDocument(json).toJson());
    QString script = "# Takes back the NVIDIA driver that gpusetup installed. It needs no network.\nexport "
                     "DEBIAN_FRONTEND=noninteractive\n";
    for (const QStringList& words :
         QList<QStringList>{QStringList{"rm", "-f"} + files} + undoCommands(recipe, packages, state) +
             QList<QStringList>{
                 QStringList{"rm", "-rf", recordPath(state), previousDriverFolder(state), undoScript(state)}}) {
        script += shellLine(words) + '\n';
    }
    platform::replaceContent(undoScript(state), script.toUtf8());
}

void DriverRecord::undo(const Recipe& recipe, const QString& state) const {
    std::ranges::for_each(files, removeTree);
    if (!packages.isEmpty()) {
        // apt also removes what is only half installed; the others refuse a name that is not installed.
        const QStringList installed = namesOf(recipe.installed());
        QStringList removable = packages;
        removable.removeIf(
            [&](const QString& name) { return !recipe.manager("audit").isArray() && !installed.contains(name); });
        for (const QStringList& command : undoCommands(recipe, removable, state)) {
            runToTheEnd(command);
        }
    }
    for (const QString& path : {previousDriverFolder(state), undoScript(state), recordPath(state)}) {
        removeTree(path);
    }
}

} // namespace gpusetup

#include "apply/environment.h"

#include "apply/shell_line.h"
#include "base/text.h"
#include "platform/setting_value.h"
#include "platform/tree.h"

#include <QFileInfo>

namespace gpusetup {
namespace {

using platform::FileKind;

void addLines(Journal& journal, Store& store, QStringList& warnings) {
    for (const platform::StartupLine& wanted : platform::startupLines(store.folders)) {
        const QString file = realPath(wanted.file); // a link stays a link
        const QByteArray line = wanted.line.toUtf8();
        if (QFileInfo(file).isFile() && hasLine(readTextIfPresent(file).toUtf8(), line)) {
            continue;
        }
        if (const QString why = whyUneditable(wanted.file); !why.isEmpty()) {
            warnings << Tr::tr("%1 was left alone: %2. To have CUDA in that shell, add this line to it: %3")
                            .arg(wanted.file, why, wanted.line);
            continue;
        }
        const FileContent before = contentOf(file);
        const QByteArray content = before.value_or(QByteArray());
        journal.editLine(file, line, before, withLine(content, line));
        store.lines.removeIf([&](const AddedLine& added) { return added.file == file && added.line == wanted.line; });
        store.lines.append({file, wanted.line, !before, lacksFinalNewline(content)});
    }
}

void removeLines(Journal& journal, Store& store, QStringList& warnings) {
    for (const AddedLine& added : std::exchange(store.lines, {})) {
        const QString file = realPath(added.file); // a dotfile manager may have taken it over since
        const QByteArray line = added.line.toUtf8();
        if (!QFileInfo(file).isFile() || !hasLine(readTextIfPresent(file).toUtf8(), line)) {
            continue;
        }
        if (const QString why = whyUneditable(file); !why.isEmpty()) {
            warnings << Tr::tr(
                            "%1 was left alone: %2. Its line marked \"gpusetup\" now does nothing, and can be deleted.")
                            .arg(file, why);
            store.lines << added;
            continue;
        }
        const QByteArray before = readFile(file);
        const QByteArray after = withoutLine(before, line, added.hadNoFinalNewline);
        const bool wasOurs = added.createdFile && file == added.file && after.isEmpty();
        journal.editLine(file, line, before, wasOurs ? std::nullopt : FileContent(after));
    }
}

void setToolkitLink(Journal& journal, Store& store, const QString& prefix, QStringList& warnings) {
    const QString& link = store.folders.currentToolkitLink;
    if (link.isEmpty() || link == prefix) {
        return;
    }
    if (!maySetToolkitLink(store)) {
        if (!prefix.isEmpty()) {
            warnings << Tr::tr("%1 belongs to another toolkit, and was left as it is.").arg(link);
        }
        store.toolkitLinkTarget.clear();
        return;
    }
    if (prefix.isEmpty()) {
        journal.discard(link);
    } else {
        journal.putLink(link, prefix);
    }
    store.toolkitLinkTarget = prefix;
}

} // namespace

QString whyUneditable(const QString& file) {
    const QString real = realPath(file);
    const FileKind kind = platform::kindOf(real);
    if (kind == FileKind::Link) {
        return Tr::tr("it is a link to a file that does not exist");
    }
    if (kind == FileKind::Folder || kind == FileKind::Other) {
        return Tr::tr("it is not a plain file");
    }
    const QString existing = nearestExisting(real);
    const bool usable = kind == FileKind::File ? QFileInfo(real).isReadable() : QFileInfo(existing).isDir();
    return usable && platform::isWritable(existing) ? QString() : Tr::tr("it is read-only");
}

bool maySetToolkitLink(const Store& store) {
    const QString& link = store.folders.currentToolkitLink;
    return !link.isEmpty() && (!platform::exists(link) || (!store.toolkitLinkTarget.isEmpty() &&
                                                           platform::linkTarget(link) == store.toolkitLinkTarget));
}

QStringList applyEnvironment(Journal& journal, Store& store) {
    const Record* active = store.find(store.activeId);
    const bool sets = active != nullptr && active->toolkit;
    QStringList warnings;
    for (const platform::ScriptFile& script : platform::scriptFiles(store.folders)) {
        if (sets) {
            journal.putFile(script.path, platform::environmentScript(active->settings(), script.dialect).toUtf8());
        } else {
            journal.discard(script.path);
        }
    }
    if (sets) {
        addLines(journal, store, warnings);
    } else {
        removeLines(journal, store, warnings);
    }
    setToolkitLink(journal, store, sets ? active->prefix() : QString(), warnings);
    return warnings;
}

QStringList missingSettings(const Store& store) {
    const Record* active = store.find(store.activeId);
    QStringList missing;
    for (const platform::ScriptFile& script :
         active != nullptr && active->toolkit ? platform::scriptFiles(store.folders) : QList<platform::ScriptFile>()) {
        if (contentOf(script.path) != platform::environmentScript(active->settings(), script.dialect).toUtf8()) {
            missing << script.path;
        }
    }
    for (const AddedLine& added : active != nullptr ? store.lines : QList<AddedLine>()) {
        if (!hasLine(readTextIfPresent(added.file).toUtf8(), added.line.toUtf8())) {
            missing << added.file;
        }
    }
    for (const AddedSetting& added : store.settings) {
        const StoredValue now = platform::readSetting(added.setting.key, added.setting.name);
        if (added.setting.kind == platform::Setting::Kind::ListEntry ? !hasEntry(now, added.setting.text) : !now) {
            missing << added.setting.name;
        }
    }
    return missing;
}

} // namespace gpusetup

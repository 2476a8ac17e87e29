#include "platform/setting_value.h"

#include <QtEndian>

namespace gpusetup {
namespace {

// REG_SZ, REG_EXPAND_SZ and REG_DWORD.
constexpr char plainText = 1;
constexpr char expandingText = 2;
constexpr char number32 = 4;

QString comparable(QString entry) {
    entry = entry.remove('"').trimmed().replace('/', '\\').toCaseFolded();
    return entry.endsWith('\\') ? entry.chopped(1) : entry;
}

qsizetype indexOfEntry(const QStringList& entries, const QString& entry) {
    const auto found = std::ranges::find(entries, comparable(entry), comparable);
    return found == entries.end() ? -1 : found - entries.begin();
}

StoredValue ofSameType(const StoredValue& list, const QString& text) {
    return textValue(text, !list || list->startsWith(expandingText));
}

} // namespace

StoredValue textValue(const QString& text, bool expands) {
    return (expands ? expandingText : plainText) +
           QByteArray(reinterpret_cast<const char*>(text.utf16()), 2 * (text.size() + 1));
}

StoredValue numberValue(quint32 number) {
    QByteArray value(1 + sizeof number, number32);
    qToLittleEndian(number, value.data() + 1);
    return value;
}

std::optional<QString> textIn(const StoredValue& value) {
    if (!value || (!value->startsWith(plainText) && !value->startsWith(expandingText))) {
        return std::nullopt;
    }
    QString text((value->size() - 1) / 2, Qt::Uninitialized);
    std::copy_n(value->constData() + 1, 2 * text.size(), reinterpret_cast<char*>(text.data()));
    while (text.endsWith(QChar::Null)) {
        text.chop(1);
    }
    return text;
}

bool hasEntry(const StoredValue& list, const QString& entry) {
    return indexOfEntry(textIn(list).value_or("").split(';'), entry) >= 0;
}

StoredValue withEntry(const StoredValue& list, const QString& entry) {
    const QString text = textIn(list).value_or("");
    return ofSameType(list, text.isEmpty() ? entry : entry + ';' + text);
}

StoredValue withoutEntry(const StoredValue& list, const QString& entry, const StoredValue& before) {
    QStringList entries = textIn(list).value_or("").split(';');
    const qsizetype index = indexOfEntry(entries, entry);
    if (index < 0) {
        return list;
    }
    entries.removeAt(index);
    return list == withEntry(before, entry) ? before : ofSameType(list, entries.join(';'));
}

} // namespace gpusetup

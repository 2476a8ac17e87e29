#include "base/json.h"

#include "base/text.h"

#include <QJsonDocument>

namespace gpusetup {

QJsonValue orNull(const QString& text) {
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

QJsonValue orNull(const Version& version) {
    return orNull(version.text());
}

QJsonObject parseObject(const QByteArray& bytes, ErrorCode code, const QString& what, const QString& remedy) {
    const bool plainUtf8 = bytes.startsWith('{') && !bytes.left(2).contains('\0');
    const QByteArray utf8 = plainUtf8 ? bytes : decodeText(bytes).toUtf8();
    QJsonParseError fault{};
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &fault);
    if (fault.error != QJsonParseError::NoError) {
        const QString line = QString::number(utf8.left(fault.offset).count('\n') + 1);
        throw Error(code, Tr::tr("%1 is not valid JSON: %2, in line %3.").arg(what, fault.errorString(), line), remedy);
    }
    if (!document.isObject()) {
        throw Error(code, Tr::tr("%1 is not a JSON object.").arg(what), remedy);
    }
    return document.object();
}

Version versionAt(const QJsonObject& object, const char* key) {
    return Version(object.value(QLatin1String(key)).toString());
}

QStringList stringsOf(const QJsonValue& array) {
    QStringList strings;
    for (const auto& value : array.toArray()) {
        strings << value.toString();
    }
    return strings;
}

} // namespace gpusetup

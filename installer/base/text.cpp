#include "base/text.h"

#include <QLocale>
#include <QRegularExpression>
#include <QStringDecoder>

namespace gpusetup {

QString dataText(const QString& english) {
    return QCoreApplication::translate("Data", english.toUtf8().constData());
}

QString formatBytes(qint64 bytes) {
    return QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
}

QString formatDuration(qint64 seconds) {
    if (seconds < 90) {
        return Tr::tr("%1 s").arg(seconds);
    }
    const qint64 minutes = (seconds + 30) / 60;
    return minutes < 90 ? Tr::tr("%1 min").arg(minutes) : Tr::tr("%1 h %2 min").arg(minutes / 60).arg(minutes % 60);
}

QString withoutSecrets(QString text) {
    static const QRegularExpression userInfo(R"((://)[^/\s]*@)");
    return text.replace(userInfo, "\\1");
}

QString decodeText(const QByteArray& bytes) {
    auto encoding = QStringConverter::encodingForData(bytes);
    if (!encoding && bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0')) {
        encoding = bytes[0] == '\0' ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    }
    QStringDecoder decoder(encoding.value_or(QStringConverter::Utf8));
    return decoder(bytes);
}

QString lastLines(const QString& text, int count) {
    const QStringList lines = text.trimmed().remove('\r').split('\n', Qt::SkipEmptyParts);
    return lines.mid(std::max<qsizetype>(0, lines.size() - count)).join('\n');
}

QString shellQuoted(const QString& text) {
    static const QRegularExpression plain(R"(\A[A-Za-z0-9_./:+,@-]+\z)");
    return plain.match(text).hasMatch() ? text : "'" + QString(text).replace("'", "'\\''") + "'";
}

QString fishQuoted(QString text) {
    return "'" + text.replace('\\', "\\\\").replace('\'', "\\'") + "'";
}

QString shellLine(QStringList words) {
    std::ranges::transform(words, words.begin(), shellQuoted);
    return words.join(' ');
}

} // namespace gpusetup

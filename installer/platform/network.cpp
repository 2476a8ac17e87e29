#include "platform/network.h"

#include <QRegularExpression>

namespace gpusetup::platform {

ProxySetting windowsProxyList(const QString& servers, const QString& bypass) {
    static const QRegularExpression separators(R"([;\s]+)");
    ProxySetting setting{.bypass = bypass.split(separators, Qt::SkipEmptyParts)};
    for (const QString& entry : servers.split(separators, Qt::SkipEmptyParts)) {
        for (const auto& [prefix, address] : {std::pair{"http=", &setting.http}, {"https=", &setting.https}}) {
            if (address->isEmpty() && (!entry.contains('=') || entry.startsWith(prefix, Qt::CaseInsensitive))) {
                *address = entry.section('=', -1);
            }
        }
    }
    return setting;
}

QByteArray certificateAsPem(const QByteArray& der) {
    constexpr int lineLength = 64;
    const QByteArray text = der.toBase64();
    QByteArray pem = "-----BEGIN CERTIFICATE-----\n";
    for (qsizetype at = 0; at < text.size(); at += lineLength) {
        pem += text.mid(at, lineLength) + '\n';
    }
    return pem + "-----END CERTIFICATE-----\n";
}

} // namespace gpusetup::platform

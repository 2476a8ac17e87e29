#pragma once

#include <QStringList>
#include <QUrl>

/// What the system says about proxies and certificates.
namespace gpusetup::platform {

/// Addresses are as the system spells them, often without a scheme.
struct ProxySetting {
    QString http;
    QString https;
    QStringList bypass;
    bool scripted = false; ///< a PAC script decides for each address: ask scriptedProxy
};

/// GNOME's, KDE's or Windows'.
ProxySetting desktopProxy();
/// Empty for a direct connection.
QString scriptedProxy(const QUrl& url);
/// Reads Windows' "host:port" or "http=host:port;https=host:port".
ProxySetting windowsProxyList(const QString& servers, const QString& bypass);

/// The file of trusted certificates; empty where the system keeps them otherwise.
QString trustStoreFile();
/// All that the system trusts, as PEM.
QByteArray trustedCertificates();
QByteArray certificateAsPem(const QByteArray& der);

} // namespace gpusetup::platform

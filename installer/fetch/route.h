#pragma once

#include "platform/network.h"

#include <optional>

/// The way out of this computer: which proxy, and which certificates. It holds for the whole process.
namespace gpusetup {

struct NetworkSettings {
    std::optional<platform::ProxySetting> proxy; ///< without one, the environment's or else the desktop's counts
    QByteArray certificates;                     ///< PEM, trusted beside the system's
};

void useNetworkSettings(const NetworkSettings& settings);
NetworkSettings networkSettings();

/// Reads the value of --proxy: an address, or "none". The environment's no_proxy still holds.
platform::ProxySetting parseProxy(const QString& text);
/// Reads a --ca-file in PEM or DER form.
QByteArray readCertificates(const QString& path);

/// The setting in force. Its addresses are whole URLs, and its exceptions are in no_proxy's form.
platform::ProxySetting proxyInForce();
/// Empty for a direct connection. libcurl still applies the exceptions.
QUrl proxyFor(const QUrl& url);
/// The file of all trusted certificates; empty if the system's own store is to be asked.
QString trustFile();

/// Whether the proxy has asked for a login without offering Basic, which is all that other programs speak.
bool proxyLacksBasic();
void noteProxyLacksBasic();

} // namespace gpusetup

#include "fetch/child_route.h"

#include "base/json.h"
#include "fetch/relay.h"
#include "fetch/route.h"
#include "platform/this_os.h"

namespace gpusetup {
namespace {

platform::ProxySetting proxyForChildren() {
    platform::ProxySetting setting = proxyInForce();
    const QUrl proxy(setting.https.isEmpty() ? setting.http : setting.https);
    const bool mayNeedMoreThanBasic = proxy.userName().isEmpty() || proxyLacksBasic();
    if (setting.scripted || (proxy.scheme().startsWith("http") && mayNeedMoreThanBasic)) {
        setting.http = setting.https = relayAddress();
    }
    return setting;
}

} // namespace

void passRouteOn(QProcessEnvironment& environment) {
    const platform::ProxySetting proxy = proxyForChildren();
    // With no variable at all, uv would look at Windows' settings by itself.
    const bool direct = platform::isWindows && proxy.http.isEmpty() && proxy.https.isEmpty();
    const QMap<QString, QString> variables{{"http_proxy", proxy.http},
                                           {"https_proxy", proxy.https},
                                           {"all_proxy", {}},
                                           {"no_proxy", direct ? "*" : proxy.bypass.join(',')}};
    for (auto variable = variables.begin(); variable != variables.end(); ++variable) {
        for (const QString& name : {variable.key(), variable.key().toUpper()}) {
            variable->isEmpty() ? environment.remove(name) : environment.insert(name, *variable);
        }
    }
    if (const QString trust = trustFile(); !trust.isEmpty()) {
        for (const char* name : {"SSL_CERT_FILE", "CURL_CA_BUNDLE", "REQUESTS_CA_BUNDLE", "PIP_CERT"}) {
            environment.insert(name, trust);
        }
    }
}

QJsonObject routeForWorker() {
    const platform::ProxySetting proxy = proxyForChildren();
    return {{"http", proxy.http},
            {"https", proxy.https},
            {"bypass", QJsonArray::fromStringList(proxy.bypass)},
            {"certificates", QString::fromLatin1(networkSettings().certificates)}};
}

void adoptRoute(const QJsonObject& route) {
    useNetworkSettings(
        {platform::ProxySetting{route["http"].toString(), route["https"].toString(), stringsOf(route["bypass"])},
         route["certificates"].toString().toLatin1()});
}

} // namespace gpusetup

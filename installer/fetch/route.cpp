#include "fetch/route.h"

#include "base/text.h"
#include "platform/tree.h"
#include "source/download.h"

#include <QRegularExpression>
#include <QTemporaryFile>

#include <mutex>

namespace gpusetup {
namespace {

using platform::ProxySetting;

struct Route {
    std::mutex mutex;
    NetworkSettings settings;
    std::optional<ProxySetting> inForce;
    std::unique_ptr<QTemporaryFile> trust;
    std::atomic<bool> lacksBasic = false;
};

Route& theRoute() {
    static Route route;
    return route;
}

/// People type passwords with @, / or # in them as they are, so all up to the last @ is the login.
QUrl proxyUrl(const QString& text) {
    static const QRegularExpression form(R"(\A\s*(?:(\w+)://)?(?:([^:]*)(?::(.*))?@)?([^@\s/]+)/?\s*\z)");
    const QRegularExpressionMatch match = form.match(text);
    QUrl url((match.capturedLength(1) > 0 ? match.captured(1) : "http") + "://" + match.captured(4));
    static const QRegularExpression bare(R"([^\w%.~-]+|%(?![0-9a-fA-F]{2}))");
    const auto encoded = [](const QString& typed) {
        const bool isEncoded = !typed.contains(bare);
        return isEncoded ? typed : QString::fromLatin1(QUrl::toPercentEncoding(typed));
    };
    if (match.capturedLength(2) > 0) {
        url.setUserName(encoded(match.captured(2)), QUrl::TolerantMode);
        url.setPassword(encoded(match.captured(3)), QUrl::TolerantMode);
    }
    const bool known = QStringList{"http", "https", "socks4", "socks4a", "socks5", "socks5h"}.contains(url.scheme());
    return known && url.isValid() && !url.host().isEmpty() ? url : QUrl();
}

QString variable(const QString& name) {
    const QString lower = qEnvironmentVariable(qPrintable(name));
    return lower.isEmpty() ? qEnvironmentVariable(qPrintable(name.toUpper())) : lower;
}

QStringList environmentsExceptions() {
    static const QRegularExpression separators(R"([,\s]+)");
    return variable("no_proxy").split(separators, Qt::SkipEmptyParts);
}

ProxySetting environmentsProxy() {
    const auto address = [](const QString& name) { return variable(variable(name).isEmpty() ? "all_proxy" : name); };
    return {address("http_proxy"), address("https_proxy"), environmentsExceptions()};
}

/// Desktops write *.example.com and 10.*, where no_proxy has .example.com and 10.0.0.0/8.
QString asException(const QString& pattern) {
    static const QRegularExpression network(R"(\A((?:\d+\.){1,3})\*(\.\*)*\z)");
    if (const QString start = network.match(pattern).captured(1); !start.isEmpty()) {
        const qsizetype parts = start.count('.');
        return start + QString("0.").repeated(4 - parts).chopped(1) + '/' + QString::number(8 * parts);
    }
    return pattern.startsWith("*.") ? pattern.mid(1) : pattern.trimmed();
}

ProxySetting findProxy(const NetworkSettings& settings) {
    ProxySetting setting = settings.proxy.value_or(environmentsProxy());
    if (!settings.proxy && setting.http.isEmpty() && setting.https.isEmpty()) {
        setting = platform::desktopProxy();
    }
    for (QString* address : {&setting.http, &setting.https}) {
        *address = proxyUrl(*address).toEncoded();
    }
    std::ranges::transform(setting.bypass, setting.bypass.begin(), asException);
    // Another computer's loopback is not ours.
    if (!isLoopback(QUrl(setting.http.isEmpty() ? setting.https : setting.http)) &&
        setting.bypass != QStringList{"*"}) {
        setting.bypass += {"localhost", "127.0.0.1", "::1"};
    }
    return setting;
}

} // namespace

void useNetworkSettings(const NetworkSettings& settings) {
    Route& route = theRoute();
    const std::scoped_lock lock(route.mutex);
    route.settings = settings;
    route.inForce.reset();
    route.trust.reset();
    route.lacksBasic = false;
}

NetworkSettings networkSettings() {
    const std::scoped_lock lock(theRoute().mutex);
    return theRoute().settings;
}

ProxySetting parseProxy(const QString& text) {
    if (QStringList{"none", "direct"}.contains(text.trimmed().toLower())) {
        return {};
    }
    const QString address = proxyUrl(text).toEncoded();
    if (address.isEmpty()) { // the text is not repeated: it may hold a password
        throw Error(ErrorCode::Usage, Tr::tr("The proxy's address can't be read."),
                    Tr::tr("Write it as %1, or give \"none\".").arg("[http://][NAME:PASSWORD@]HOST:PORT"));
    }
    return {address, address, environmentsExceptions()};
}

QByteArray readCertificates(const QString& path) {
    const QByteArray bytes = readUsersFile(path);
    if (bytes.startsWith("\x30\x82")) {
        return platform::certificateAsPem(bytes);
    }
    static const QRegularExpression block(R"(-----BEGIN CERTIFICATE-----([\w+/=\s]+)-----END CERTIFICATE-----)");
    QByteArray pem;
    for (const QRegularExpressionMatch& match : block.globalMatch(decodeText(bytes))) {
        pem += platform::certificateAsPem(QByteArray::fromBase64(match.captured(1).toLatin1()));
    }
    if (pem.isEmpty()) {
        throw Error(ErrorCode::BadInputFile, Tr::tr("%1 holds no certificate.").arg(path),
                    Tr::tr("Give the proxy's root certificate, in PEM or DER form."));
    }
    return pem;
}

ProxySetting proxyInForce() {
    Route& route = theRoute();
    const std::scoped_lock lock(route.mutex);
    return route.inForce ? *route.inForce : route.inForce.emplace(findProxy(route.settings));
}

QUrl proxyFor(const QUrl& url) {
    const ProxySetting setting = proxyInForce();
    if (setting.scripted) {
        return proxyUrl(platform::scriptedProxy(url));
    }
    const bool isLocalName = setting.bypass.contains("<local>") && !url.host().contains('.');
    return isLocalName ? QUrl() : QUrl(url.scheme() == "https" ? setting.https : setting.http);
}

QString trustFile() {
    Route& route = theRoute();
    const std::scoped_lock lock(route.mutex);
    if (route.settings.certificates.isEmpty()) {
        return platform::trustStoreFile();
    }
    if (!route.trust) { // a file takes the place of the system's store, so it holds both
        auto file = std::make_unique<QTemporaryFile>();
        if (!file->open()) {
            throw platform::lastFileError(file->fileTemplate());
        }
        writeAll(*file, platform::trustedCertificates() + route.settings.certificates);
        file->close();
        platform::setMode(file->fileName(), 0644); // apt downloads as a user of its own
        route.trust = std::move(file);
    }
    return route.trust->fileName();
}

bool proxyLacksBasic() {
    return theRoute().lacksBasic;
}

void noteProxyLacksBasic() {
    theRoute().lacksBasic = true;
}

} // namespace gpusetup

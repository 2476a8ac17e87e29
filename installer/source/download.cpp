#include "source/download.h"

#include "base/text.h"
#include "platform/sha256.h"
#include "platform/tree.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gpusetup {

bool isLoopback(const QUrl& url) {
    static const QRegularExpression loopback(R"(\A(localhost|::1|127\.\d+\.\d+\.\d+)\z)");
    return loopback.match(url.host()).hasMatch();
}

bool isTrustworthy(const QUrl& url) {
    return url.isLocalFile() || url.scheme() == "https" || (url.scheme() == "http" && isLoopback(url));
}

QUrl sourceLocation(const QString& text, const QString& option) {
    QUrl url = text.contains("://") ? QUrl(text.trimmed()) : QUrl::fromLocalFile(realPath(text));
    if (url.isLocalFile() && !QFileInfo(url.toLocalFile()).isDir()) {
        throw Error(ErrorCode::Usage, Tr::tr("%1 %2 is neither a folder nor a URL.").arg(option, text),
                    Tr::tr("Give a folder that exists, or an address that starts with https://."));
    }
    if (!url.isValid() || !isTrustworthy(url)) {
        throw Error(
            ErrorCode::Usage,
            Tr::tr("%1 %2 is not an HTTPS address, so its checksums could be changed on the way.").arg(option, text),
            Tr::tr("Use https://, a folder, or a server on this computer."));
    }
    if (!url.path().endsWith('/')) {
        url.setPath(url.path() + '/');
    }
    return url;
}

QUrl withCredentialsOf(QUrl url, const QUrl& origin) {
    if (url.userInfo().isEmpty() && url.scheme() == origin.scheme() && url.host() == origin.host() &&
        url.port() == origin.port()) {
        url.setAuthority(origin.authority(QUrl::FullyEncoded));
    }
    return url;
}

void requireFetchable(const Download& download, const QUrl& origin) {
    static const QRegularExpression plainName(R"(\A\w[\w.+!~ -]{0,200}\z)");
    const QString remedy = Tr::tr("Use another source, or ask whoever keeps this one to mend it.");
    const bool reachable =
        download.url.scheme().startsWith("http") || (download.url.isLocalFile() && origin.isLocalFile());
    if (!reachable || !plainName.match(download.fileName()).hasMatch() || download.size < 0) {
        throw Error(ErrorCode::BadManifest,
                    Tr::tr("%1 gives an unusable address or size for %2.").arg(origin.toString(), download.name),
                    remedy);
    }
    if (!isSha256(download.sha256)) {
        throw Error(
            ErrorCode::BadManifest,
            Tr::tr("%1 gives no SHA-256 for %2, so it can't be checked.").arg(origin.toString(), download.fileName()),
            remedy);
    }
}

} // namespace gpusetup

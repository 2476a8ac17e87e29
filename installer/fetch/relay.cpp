#include "fetch/relay.h"

#include "base/log.h"
#include "fetch/curl_handle.h"
#include "platform/socket.h"

#include <QThread>
#include <QUuid>

#include <array>
#include <thread>

namespace gpusetup {
namespace {

using platform::Socket;

void answerWith(const Socket& client, long status, const QByteArray& headers = {}) {
    client.send("HTTP/1.1 " + QByteArray::number(qint64{status}) + " Relay\r\n" + headers + "\r\n");
}

bool concernsThisHopAlone(const QByteArray& header) {
    const QByteArray name = header.left(header.indexOf(':')).toLower();
    return name.startsWith("proxy-") || name == "connection" || name == "keep-alive" || name == "transfer-encoding";
}

bool sendOn(CURL* handle, QByteArrayView bytes) {
    while (!bytes.isEmpty()) {
        std::size_t sent = 0;
        const CURLcode code = curl_easy_send(handle, bytes.data(), static_cast<std::size_t>(bytes.size()), &sent);
        if (code != CURLE_OK && code != CURLE_AGAIN) {
            return false;
        }
        QThread::msleep(code == CURLE_AGAIN ? 5 : 0);
        bytes = bytes.sliced(static_cast<qsizetype>(sent));
    }
    return true;
}

void tunnel(const Socket& client, const QByteArray& authority) {
    const std::shared_ptr<CURL> owned = newHandle();
    CURL* handle = owned.get();
    aimAt(handle, QUrl::fromEncoded("https://" + authority));
    curl_easy_setopt(handle, CURLOPT_URL, ("http://" + authority).constData()); // TLS stays the client's own
    curl_easy_setopt(handle, CURLOPT_HTTPPROXYTUNNEL, 1L);
    curl_easy_setopt(handle, CURLOPT_CONNECT_ONLY, 1L);
    if (const CURLcode code = curl_easy_perform(handle); code != CURLE_OK) {
        logLine("relay to " + authority + ": " + curl_easy_strerror(code));
        const long refusal = infoOf<long>(handle, CURLINFO_HTTP_CONNECTCODE);
        answerWith(client, refusal > 299 ? refusal : 502);
        return;
    }
    answerWith(client, 200);
    const auto server = static_cast<qintptr>(infoOf<curl_socket_t>(handle, CURLINFO_ACTIVESOCKET));
    std::array<char, 64 << 10> buffer{};
    for (bool open = true; open;) {
        std::size_t size = 0;
        const CURLcode code = curl_easy_recv(handle, buffer.data(), buffer.size(), &size);
        if (code != CURLE_AGAIN) {
            open = code == CURLE_OK && size > 0 && client.send({buffer.data(), static_cast<qsizetype>(size)});
        } else if (client.awaitEither(server)) {
            const QByteArray bytes = client.receive();
            open = !bytes.isEmpty() && sendOn(handle, bytes);
        }
    }
}

/// Holds the answer's head back until it is known not to be the proxy's demand for a login.
struct Passage {
    const Socket& client;
    QByteArray head = {};

    static std::size_t onHeader(char* data, std::size_t /*one*/, std::size_t size, void* context) {
        QByteArray& head = static_cast<Passage*>(context)->head;
        const QByteArray line(data, static_cast<qsizetype>(size));
        if (line.startsWith("HTTP/")) {
            head = line + "Connection: close\r\n";
        } else if (!concernsThisHopAlone(line)) {
            head += line;
        }
        return size;
    }

    static std::size_t onBody(char* data, std::size_t /*one*/, std::size_t size, void* context) {
        auto& passage = *static_cast<Passage*>(context);
        return passage.client.send(std::exchange(passage.head, {}).append(data, static_cast<qsizetype>(size))) ? size
                                                                                                               : 0;
    }
};

void forward(const Socket& client, const QUrl& url, bool headOnly, const QByteArrayList& headers) {
    const std::shared_ptr<CURL> borrowed = borrowHandle();
    CURL* handle = borrowed.get();
    curl_slist* passed = nullptr;
    for (const QByteArray& header : headers) {
        passed = concernsThisHopAlone(header) ? passed : curl_slist_append(passed, header.constData());
    }
    Passage passage{client};
    aimAt(handle, url);
    curl_easy_setopt(handle, CURLOPT_HTTPHEADER, passed);
    curl_easy_setopt(handle, CURLOPT_NOBODY, headOnly ? 1L : 0L);
    curl_easy_setopt(handle, CURLOPT_HEADERFUNCTION, Passage::onHeader);
    curl_easy_setopt(handle, CURLOPT_HEADERDATA, &passage);
    curl_easy_setopt(handle, CURLOPT_WRITEFUNCTION, Passage::onBody);
    curl_easy_setopt(handle, CURLOPT_WRITEDATA, &passage);
    curl_easy_perform(handle);
    curl_slist_free_all(passed);
    if (infoOf<long>(handle, CURLINFO_RESPONSE_CODE) == 0) {
        answerWith(client, 502);
    }
    client.send(passage.head);
}

void serveClient(const Socket& client, const QByteArray& login) {
    constexpr qsizetype longestHead = 64 << 10;
    QByteArray head;
    while (!head.contains("\r\n\r\n")) {
        const QByteArray more = client.receive();
        if (more.isEmpty() || head.size() > longestHead) {
            return;
        }
        head += more;
    }
    QByteArrayList headers = head.left(head.indexOf("\r\n\r\n")).replace('\r', "").split('\n');
    const QByteArrayList words = headers.takeFirst().split(' ');
    const bool known = std::ranges::any_of(headers, [&](const QByteArray& header) {
        return header.toLower().startsWith("proxy-authorization:") && header.endsWith(' ' + login.toBase64());
    });
    if (!known) {
        answerWith(client, 407, "Proxy-Authenticate: Basic realm=\"gpusetup\"\r\nConnection: close\r\n");
    } else if (words[0] == "CONNECT") {
        tunnel(client, words.value(1));
    } else if ((words[0] == "GET" || words[0] == "HEAD") && words.value(1).startsWith("http://")) {
        forward(client, QUrl::fromEncoded(words[1]), words[0] == "HEAD", headers);
    } else {
        answerWith(client, 405);
    }
}

QString startRelay() {
    const Socket listener = Socket::listen();
    const QByteArray login = "gpusetup:" + QUuid::createUuid().toByteArray(QUuid::Id128);
    std::thread([=] {
        for (;;) {
            std::thread([login, client = listener.accept()] {
                try {
                    serveClient(client, login);
                } catch (const std::exception& fault) {
                    logLine(QString("relay: ") + fault.what());
                }
            }).detach();
        }
    }).detach();
    return "http://" + login + "@127.0.0.1:" + QString::number(listener.port());
}

} // namespace

QString relayAddress() {
    static const QString address = startRelay();
    return address;
}

} // namespace gpusetup

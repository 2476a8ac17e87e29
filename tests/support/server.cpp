#include "support/server.h"

#include "platform/tree.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QUrl>

#ifdef Q_OS_WIN
#include <ws2tcpip.h>
#else
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>
#endif

namespace gpusetup::test {
namespace {

#ifdef Q_OS_WIN
using Socket = SOCKET;
constexpr int sendFlags = 0;

Socket openSocket() {
    WSADATA started;
    WSAStartup(MAKEWORD(2, 2), &started);
    return WSASocketW(AF_INET, SOCK_STREAM, 0, nullptr, 0, WSA_FLAG_NO_HANDLE_INHERIT);
}
void closeSocket(Socket socket) {
    ::closesocket(socket);
}
#else
using Socket = int;
constexpr int sendFlags = MSG_NOSIGNAL;

Socket openSocket() {
    return ::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
}
void closeSocket(Socket socket) {
    ::close(socket);
}
#endif

sockaddr_in loopback(int port) {
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_port = htons(static_cast<quint16>(port));
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    return address;
}

QByteArray receive(qintptr socket) {
    QByteArray bytes(4096, '\0');
    return bytes.left(std::max<qint64>(0, ::recv(static_cast<Socket>(socket), bytes.data(), 4096, 0)));
}

} // namespace

void Exchange::send(const QByteArray& bytes) const {
    for (qint64 done = 0, sent = 1; done < bytes.size() && sent > 0; done += sent) {
        sent = ::send(static_cast<Socket>(socket), bytes.constData() + done, static_cast<int>(bytes.size() - done),
                      sendFlags);
    }
}

void Exchange::answer(int status, const QByteArray& body, const QByteArray& headers) const {
    const QByteArray length =
        headers.contains("Content-Length") ? "" : "Content-Length: " + QByteArray::number(body.size()) + "\r\n";
    send("HTTP/1.1 " + QByteArray::number(status) + " X\r\nConnection: close\r\n" + length + headers + "\r\n");
    send(head.startsWith("HEAD") ? QByteArray() : body);
}

void Exchange::serve(qint64 limit) const {
    if (file.isNull() || (from > 0 && from >= file.size())) {
        answer(file.isNull() ? 404 : 416);
        return;
    }
    const QByteArray body = file.mid(from, to < 0 ? -1 : to - from + 1);
    const bool partial = from > 0 || to >= 0;
    QString headers = QString("Content-Length: %1\r\n").arg(body.size());
    headers += path.endsWith('/') ? "Content-Type: text/html\r\n" : "";
    headers += partial
                   ? QString("Content-Range: bytes %1-%2/%3\r\n").arg(from).arg(from + body.size() - 1).arg(file.size())
                   : "";
    answer(partial ? 206 : 200, body.mid(0, limit), headers.toUtf8());
}

void Exchange::stall() const {
    while (!receive(socket).isEmpty()) {
    }
}

Server::Server(QString folder, Fault fault)
    : _folder(std::move(folder)), _fault(std::move(fault)), _listener(static_cast<qintptr>(openSocket())) {
    const auto listener = static_cast<Socket>(_listener);
    sockaddr_in address = loopback(0);
    socklen_t size = sizeof address;
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    if (::bind(listener, generic, size) != 0 || ::listen(listener, 64) != 0 ||
        ::getsockname(listener, generic, &size) != 0) {
        qFatal("no port on loopback");
    }
    _port = ntohs(address.sin_port);
    _acceptor = std::jthread([this, listener] {
        while (!_stopping) {
            const Socket socket = ::accept(listener, nullptr, nullptr);
            _connections.emplace_back([this, socket] {
                handle(static_cast<qintptr>(socket));
                ::shutdown(socket, 1); // a child of the test may have inherited it
                closeSocket(socket);
            });
        }
    });
}

Server::~Server() {
    _stopping = true;
    const Socket waker = openSocket();
    const sockaddr_in address = loopback(_port);
    std::ignore = ::connect(waker, reinterpret_cast<const sockaddr*>(&address), sizeof address);
    closeSocket(waker);
    _acceptor.join();
    closeSocket(static_cast<Socket>(_listener));
}

QString Server::url(const QString& path) const {
    return QString("http://127.0.0.1:%1/").arg(_port) + path;
}

QStringList Server::requests() const {
    const std::scoped_lock lock(_mutex);
    return _requests;
}

void Server::handle(qintptr socket) {
    Exchange exchange{.socket = socket};
    while (!exchange.head.contains("\r\n\r\n")) {
        const QByteArray more = receive(socket);
        if (more.isEmpty()) {
            return;
        }
        exchange.head += more;
    }
    exchange.path = QUrl::fromEncoded(exchange.head.split(' ').value(1)).path();
    const auto range = QRegularExpression(R"(Range: bytes=(\d+)-(\d*))", QRegularExpression::CaseInsensitiveOption)
                           .match(exchange.head);
    exchange.from = range.captured(1).toLongLong();
    exchange.to = range.captured(2).isEmpty() ? -1 : range.captured(2).toLongLong();
    if (const QString file = _folder + exchange.path + (exchange.path.endsWith('/') ? "index.html" : "");
        QFileInfo(file).isFile()) {
        exchange.file = readFile(file);
    }
    if (exchange.head.startsWith("GET") && exchange.head.contains("gpusetup/")) {
        const std::scoped_lock lock(_mutex);
        exchange.number = ++_counts[exchange.path];
        _requests << exchange.path + '@' + QString::number(exchange.from);
    }
    if (!_fault || !_fault(exchange)) {
        exchange.serve();
    }
}

} // namespace gpusetup::test

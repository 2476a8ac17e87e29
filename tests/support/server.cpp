#include "support/server.h"

#include "platform/tree.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QUrl>

namespace gpusetup::test {

using platform::Socket;

void Exchange::send(const QByteArray& bytes) const {
    socket.send(bytes);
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
    while (!socket.receive().isEmpty()) {
    }
}

Server::Server(QString folder, Fault fault)
    : _folder(std::move(folder)), _fault(std::move(fault)), _listener(Socket::listen()), _acceptor([this] {
          while (!_stopping) {
              _connections.emplace_back([this, socket = _listener.accept()] { handle(socket); });
          }
      }) {}

Server::~Server() {
    _stopping = true;
    Socket::connect(_listener.port());
    _acceptor.join();
}

QString Server::url(const QString& path) const {
    return QString("http://127.0.0.1:%1/").arg(_listener.port()) + path;
}

QStringList Server::requests() const {
    const std::scoped_lock lock(_mutex);
    return _requests;
}

void Server::handle(const Socket& socket) {
    Exchange exchange{.socket = socket};
    while (!exchange.head.contains("\r\n\r\n")) {
        const QByteArray more = socket.receive();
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

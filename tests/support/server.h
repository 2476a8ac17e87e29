#pragma once

#include "platform/socket.h"

#include <QByteArray>
#include <QHash>
#include <QStringList>

#include <atomic>
#include <functional>
#include <list>
#include <mutex>
#include <thread>

namespace gpusetup::test {

struct Exchange {
    QByteArray head; ///< the request, as it came
    QString path;
    qint64 from = 0; ///< the start of the range that was asked for
    qint64 to = -1;  ///< its last byte, if it has one
    int number = 0;  ///< 1 for the first request for this path
    QByteArray file;
    platform::Socket socket;

    void send(const QByteArray& bytes) const;
    void answer(int status, const QByteArray& body = {}, const QByteArray& headers = {}) const;
    /// Answers as a good server does, but sends at most `limit` bytes of the body.
    void serve(qint64 limit = -1) const;
    /// Sends nothing more until the client hangs up.
    void stall() const;
};

/// Serves a folder on loopback, and lets a test misbehave in its place.
class Server {
  public:
    /// Gives whether it has dealt with the request.
    using Fault = std::function<bool(const Exchange&)>;

    explicit Server(QString folder, Fault fault = {});
    ~Server();
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;

    QString url(const QString& path = {}) const;
    /// "path@offset" for each GET of gpusetup's own so far; uv reads wheels' metadata itself.
    QStringList requests() const;

  private:
    void handle(const platform::Socket& socket);

    QString _folder;
    Fault _fault;
    platform::Socket _listener;
    std::atomic<bool> _stopping = false;
    mutable std::mutex _mutex;
    QStringList _requests;
    QHash<QString, int> _counts;
    std::list<std::jthread> _connections;
    std::jthread _acceptor;
};

} // namespace gpusetup::test

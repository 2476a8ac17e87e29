#pragma once

#include <QByteArray>

#include <memory>

namespace gpusetup::platform {

/// A TCP socket on loopback. Qt Network is not linked: libcurl makes every connection that leaves the computer.
class Socket {
  public:
    /// On a free port.
    static Socket listen();
    static Socket connect(int port);

    Socket accept() const;
    int port() const;
    /// Waits for bytes. Empty once the other side has gone.
    QByteArray receive() const;
    bool send(QByteArrayView bytes) const;
    /// Waits until this socket or the other has something to read, and gives whether this one has.
    bool awaitEither(qintptr other) const;

  private:
    explicit Socket(qintptr descriptor);

    std::shared_ptr<const qintptr> _descriptor;
};

} // namespace gpusetup::platform

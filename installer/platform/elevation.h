#pragma once

#include <QStringList>

#include <memory>

/// Starting a worker with administrator rights, and the line between the two.
namespace gpusetup::platform {

class Channel {
  public:
    virtual ~Channel() = default;
    virtual void write(const QByteArray& bytes) = 0;
    /// Waits a moment for what has come. Nothing once the other side has gone.
    virtual std::optional<QByteArray> read() = 0;
};

/// Where the system may ask for a password or for consent.
enum class Prompt { Never, Terminal, Window };

/// Starts `program flag …` through sudo, pkexec or UAC. Null, or a channel that ends at once, if that is refused.
std::unique_ptr<Channel> startElevated(const QString& program, const QString& flag, Prompt prompt);

/// The worker's end. `arguments` are those after the flag.
std::unique_ptr<Channel> channelToParent(const QStringList& arguments);

/// Who signed this program, if the system trusts the signature; otherwise empty.
QString signerOf(const QString& path);

} // namespace gpusetup::platform

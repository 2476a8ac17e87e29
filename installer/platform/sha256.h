#pragma once

#include "base/cancellation.h"

#include <QByteArrayView>
#include <QString>

#include <memory>

namespace gpusetup {

/// SHA-256 from the system's library, which is several times faster than Qt's own.
class Sha256 {
  public:
    Sha256();

    void add(QByteArrayView bytes);
    void addFile(const QString& path, const Cancellation& cancellation);
    /// Ends the hash.
    QString hex();

  private:
    std::shared_ptr<void> _state;
};

QString sha256Of(QByteArrayView bytes);
QString sha256OfFile(const QString& path, const Cancellation& cancellation);
bool isSha256(const QString& hex);

} // namespace gpusetup

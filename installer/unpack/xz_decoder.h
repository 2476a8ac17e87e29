#pragma once

#include <QByteArray>

#include <functional>
#include <memory>

namespace gpusetup {

/// Gives the next bytes of a stream, which hold until the next call. Empty at its end.
using Feed = std::function<QByteArrayView()>;

/// Decodes xz on all cores, which libarchive can't. `memory` bounds the blocks in flight; blocks too large for it, and
/// files of one block, are decoded on the calling thread. With `hashedElsewhere`, xz's own checksums are skipped.
Feed decodeXz(const QString& name, Feed packed, qint64 memory, bool hashedElsewhere);

} // namespace gpusetup

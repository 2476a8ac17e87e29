#pragma once

#include "platform/files.h"

#include <QFile>

#include <memory>
#include <optional>

struct archive;

namespace gpusetup {

/// Reads tar (plain, gzip, xz, bzip2, zstd), zip and ar, whatever the file is called. Nothing is checked here.
class ArchiveReader {
  public:
    struct Header {
        QString path;
        platform::FileKind kind;
        qint64 size; ///< as declared; 0 if it is not
        unsigned mode;
        QString linkTarget;
        QString sameAs; ///< for a hard link: the earlier entry
    };

    explicit ArchiveReader(const QString& path);

    std::optional<Header> next();
    /// The next piece of the entry's content; empty at its end.
    QByteArrayView read();
    /// How much of the archive has been read.
    qint64 position() const;

  private:
    [[noreturn]] void fail() const;

    QFile _file;
    QByteArray _buffer;
    std::unique_ptr<archive, int (*)(archive*)> _archive;
};

/// The first entry whose path ends so. For small files.
QByteArray readMember(const QString& archivePath, const QString& ending);

} // namespace gpusetup

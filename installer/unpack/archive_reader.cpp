#include "unpack/archive_reader.h"

#include "base/text.h"
#include "platform/tree.h"

#include <archive.h>
#include <archive_entry.h>

namespace gpusetup {
namespace {

using platform::FileKind;

constexpr qsizetype blockSize = 256 << 10;

QString textOf(const char* utf8, const char* raw) {
    return QString::fromUtf8(utf8 != nullptr ? utf8 : raw);
}

FileKind kindOf(archive_entry* entry) {
    switch (archive_entry_filetype(entry)) {
    case AE_IFREG:
        return FileKind::File;
    case AE_IFDIR:
        return FileKind::Folder;
    case AE_IFLNK:
        return FileKind::Link;
    default:
        return archive_entry_hardlink(entry) != nullptr ? FileKind::File : FileKind::Other;
    }
}

} // namespace

ArchiveReader::ArchiveReader(const QString& path)
    : _file(path), _buffer(blockSize, Qt::Uninitialized), _archive(archive_read_new(), archive_read_free) {
    openFile(_file, QIODevice::ReadOnly);
    for (const auto support :
         {archive_read_support_filter_gzip, archive_read_support_filter_xz, archive_read_support_filter_bzip2,
          archive_read_support_filter_zstd, archive_read_support_format_tar, archive_read_support_format_ar,
          archive_read_support_format_zip_seekable}) {
        support(_archive.get());
    }
    if (archive_read_open_fd(_archive.get(), _file.handle(), blockSize) != ARCHIVE_OK) {
        fail();
    }
}

void ArchiveReader::fail() const {
    throw Error(ErrorCode::BadArchive,
                Tr::tr("The archive %1 is cut short (truncated) or damaged.").arg(nameOf(_file.fileName())),
                Tr::tr("Download it again."), QString::fromUtf8(archive_error_string(_archive.get())));
}

std::optional<ArchiveReader::Header> ArchiveReader::next() {
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(_archive.get(), &entry);
    if (status == ARCHIVE_EOF) {
        return std::nullopt;
    }
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN) {
        fail();
    }
    return Header{textOf(archive_entry_pathname_utf8(entry), archive_entry_pathname(entry)),
                  kindOf(entry),
                  std::max<qint64>(0, archive_entry_size(entry)),
                  archive_entry_perm(entry),
                  textOf(archive_entry_symlink_utf8(entry), archive_entry_symlink(entry)),
                  textOf(archive_entry_hardlink_utf8(entry), archive_entry_hardlink(entry))};
}

QByteArrayView ArchiveReader::read() {
    const la_ssize_t size = archive_read_data(_archive.get(), _buffer.data(), blockSize);
    if (size < 0) {
        fail();
    }
    return {_buffer.constData(), size};
}

qint64 ArchiveReader::position() const {
    return archive_filter_bytes(_archive.get(), -1);
}

QByteArray readMember(const QString& archivePath, const QString& ending) {
    constexpr qsizetype maxBytes = 4 << 20;
    ArchiveReader reader(archivePath);
    while (const auto header = reader.next()) {
        if (header->path.endsWith(ending)) {
            QByteArray content;
            for (QByteArrayView piece = reader.read(); !piece.isEmpty() && content.size() < maxBytes;
                 piece = reader.read()) {
                content += piece;
            }
            return content;
        }
    }
    return {};
}

} // namespace gpusetup

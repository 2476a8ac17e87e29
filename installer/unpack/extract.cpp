#include "unpack/extract.h"

#include "base/text.h"
#include "platform/sha256.h"
#include "platform/tree.h"
#include "unpack/archive_reader.h"

#include <QFileInfo>

namespace gpusetup {
namespace {

using platform::FileKind;

template <class Read> void writeEntry(StagedTree& tree, const QString& path, unsigned mode, Read read) {
    QFile file(tree.prepare(path));
    if (tree.has(path)) {
        file.remove();
    }
    openFile(file, QIODevice::WriteOnly | QIODevice::NewOnly);
    Sha256 hash;
    for (QByteArrayView piece = read(); !piece.isEmpty(); piece = read()) {
        writeAll(file, piece);
        hash.add(piece);
    }
    // Wheels have programs that only their owner may run.
    const bool executable = (mode & 0111U) != 0;
    platform::setMode(file.fileName(), (mode == 0 ? 0200U : mode & 0200U) | (executable ? 0555U : 0444U));
    tree.list(path, {FileKind::File, file.size(), hash.hex(), {}, executable});
}

/// Refuses an archive as soon as it is known to be over a limit.
class Budget {
  public:
    Budget(const QString& archivePath, const ArchiveLimits& limits)
        : _name(nameOf(archivePath)), _limits(limits),
          _maxBytes(
              std::min(limits.bytes, std::max(limits.ratioFromBytes, QFileInfo(archivePath).size() * limits.ratio))) {}

    void addEntry() {
        if (++_entries > _limits.entries) {
            refuse(Tr::tr("%1 entries").arg(_limits.entries));
        }
    }
    void addBytes(qint64 bytes) {
        if (bytes > _maxBytes - _bytes) {
            refuse(Tr::tr("%1 unpacked").arg(formatBytes(_maxBytes)));
        }
        _bytes += bytes;
    }

  private:
    [[noreturn]] void refuse(const QString& limit) const {
        throw Error(ErrorCode::UnsafeArchive,
                    Tr::tr("The archive %1 is over the limit of %2, which no real one is.").arg(_name, limit),
                    Tr::tr("Nothing was installed. Get the archive from NVIDIA again."));
    }

    QString _name;
    ArchiveLimits _limits;
    qint64 _maxBytes;
    qint64 _entries = 0;
    qint64 _bytes = 0;
};

} // namespace

QString safeEntryPath(const QString& path, const ArchiveLimits& limits) {
    // Backslashes and drive letters are refused on every system, so that one rule is tested everywhere.
    QStringList parts = path.split('/', Qt::SkipEmptyParts);
    parts.removeAll(".");
    if (path.startsWith('/') || path.contains('\\') || parts.contains("..") || parts.value(0).contains(':')) {
        throw unsafeEntry(path, Tr::tr("has a path that leads outside the folder"));
    }
    if (std::ranges::any_of(path, [](QChar character) { return character < ' '; })) {
        throw unsafeEntry(path.simplified(), Tr::tr("has control characters in its name"));
    }
    if (!std::ranges::all_of(parts, platform::isPlainName)) {
        throw unsafeEntry(path, Tr::tr("has a name that this system reserves"));
    }
    if (parts.size() > limits.depth) {
        throw unsafeEntry(path, Tr::tr("is nested deeper than the limit of %1 folders").arg(limits.depth));
    }
    return parts.join('/');
}

bool linkStaysInside(const QString& path, const QString& target) {
    QStringList parts = target.split('/', Qt::SkipEmptyParts);
    parts.removeAll(".");
    qsizetype climbs = 0;
    while (parts.value(climbs) == "..") {
        ++climbs;
    }
    // After a name, which may be another link, ".." could lead anywhere.
    return !target.isEmpty() && !target.startsWith('/') && !target.contains('\\') && !target.contains(':') &&
           climbs <= path.count('/') && !parts.mid(climbs).contains("..");
}

void copyInto(StagedTree& tree, const QString& path, const QString& source, bool executable,
              const Cancellation& cancellation) {
    QFile file(source);
    openFile(file, QIODevice::ReadOnly);
    QByteArray buffer(1 << 20, Qt::Uninitialized);
    writeEntry(tree, path, executable ? 0755 : 0644, [&] {
        cancellation.throwIfRequested();
        const qint64 size = file.read(buffer.data(), buffer.size());
        if (size < 0) {
            throw platform::lastFileError(source);
        }
        return QByteArrayView(buffer.constData(), size);
    });
}

void extract(const QString& archivePath, StagedTree& tree, const ExtractOptions& options,
             const Cancellation& cancellation) {
    ArchiveReader reader(archivePath);
    Budget budget(archivePath, options.limits);
    qint64 reported = 0;
    QMap<QString, QString> links;
    while (const auto header = reader.next()) {
        cancellation.throwIfRequested();
        budget.addEntry();
        budget.addBytes(header->size);
        const QString inArchive = safeEntryPath(header->path, options.limits);
        if (header->kind == FileKind::Other) {
            throw unsafeEntry(header->path, Tr::tr("is a device or a pipe"));
        }
        const QString original =
            header->sameAs.isEmpty() ? QString() : options.place(safeEntryPath(header->sameAs, options.limits));
        const QString path = inArchive.isEmpty() ? QString() : options.place(inArchive);
        if (path.isEmpty() || (header->kind == FileKind::Link && !options.withLinks)) {
            continue;
        }
        if (header->kind == FileKind::Folder) {
            tree.addFolder(path);
        } else if (header->kind == FileKind::Link) {
            if (!linkStaysInside(path, header->linkTarget)) {
                throw unsafeEntry(header->path, Tr::tr("is a link that leads outside the folder"));
            }
            links.insert(path, header->linkTarget);
        } else if (!header->sameAs.isEmpty()) {
            const Entry first = tree.inventory().value(original, {FileKind::Missing});
            if (first.kind != FileKind::File || original == path) {
                throw unsafeEntry(header->path, Tr::tr("is a hard link to a file that is not in the archive"));
            }
            budget.addBytes(first.size);
            copyInto(tree, path, tree.root() + '/' + original, first.executable, cancellation);
        } else {
            qint64 undeclared = -header->size;
            writeEntry(tree, path, header->mode, [&] {
                cancellation.throwIfRequested();
                const QByteArrayView piece = reader.read();
                undeclared += piece.size();
                budget.addBytes(undeclared > 0 ? std::exchange(undeclared, 0) : 0);
                if (options.onProgress && reader.position() > reported) {
                    options.onProgress(reader.position() - reported);
                    reported = reader.position();
                }
                return piece;
            });
        }
    }
    // Links come last, so that nothing is ever written through one.
    for (const auto& [path, target] : links.asKeyValueRange()) {
        if (tree.has(path)) {
            throw unsafeEntry(path, Tr::tr("would replace a folder or write through a link"));
        }
        tree.addLink(path, target);
    }
}

} // namespace gpusetup

#include "unpack/archive_rules.h"

#include "base/text.h"
#include "unpack/inventory.h"

namespace gpusetup {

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

Budget::Budget(QString name, qint64 packedBytes, const ArchiveLimits& limits)
    : _name(std::move(name)), _maxEntries(limits.entries),
      _maxBytes(packedBytes > 0 ? std::min(limits.bytes, std::max(limits.ratioFromBytes, packedBytes * limits.ratio))
                                : limits.bytes) {}

void Budget::addEntry() {
    if (++_entries > _maxEntries) {
        refuse(Tr::tr("%1 entries").arg(_maxEntries));
    }
}

void Budget::addBytes(qint64 bytes) {
    if (bytes > _maxBytes || (_bytes += bytes) > _maxBytes) {
        refuse(Tr::tr("%1 unpacked").arg(formatBytes(_maxBytes)));
    }
}

void Budget::refuse(const QString& limit) const {
    throw Error(ErrorCode::UnsafeArchive,
                Tr::tr("The archive %1 is over the limit of %2, which no real one is.").arg(_name, limit),
                Tr::tr("Nothing was installed. Get the archive from NVIDIA again."));
}

} // namespace gpusetup

#pragma once

#include <QString>

#include <atomic>

/// What an archive may hold.
namespace gpusetup {

/// Several times the largest real archive. docs/safety.md states them.
struct ArchiveLimits {
    qint64 bytes = qint64{16} << 30;
    qint64 entries = 100'000;
    int depth = 48;
    int ratio = 100; ///< unpacked to packed, once past `ratioFromBytes`
    qint64 ratioFromBytes = qint64{1} << 30;
};

/// The path without "." parts. Throws if it is absolute, climbs, or is too deep.
QString safeEntryPath(const QString& path, const ArchiveLimits& limits = {});
/// Whether a link at `path` stays in the tree, provided that the folders above it are no links.
bool linkStaysInside(const QString& path, const QString& target);

/// Refuses an archive as soon as it is known to be over a limit. Several threads may share it.
class Budget {
  public:
    /// `packedBytes` is 0 when unknown.
    Budget(QString name, qint64 packedBytes, const ArchiveLimits& limits);

    void addEntry();
    void addBytes(qint64 bytes);

  private:
    [[noreturn]] void refuse(const QString& limit) const;

    QString _name;
    qint64 _maxEntries;
    qint64 _maxBytes;
    std::atomic<qint64> _entries = 0;
    std::atomic<qint64> _bytes = 0;
};

} // namespace gpusetup

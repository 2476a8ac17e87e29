#pragma once

#include "base/cancellation.h"
#include "unpack/inventory.h"

namespace gpusetup {

/// Several times the largest real archive. docs/safety.md states them.
struct ArchiveLimits {
    qint64 bytes = qint64{16} << 30;
    qint64 entries = 100'000;
    int depth = 48;
    int ratio = 100; ///< unpacked to packed, once past `ratioFromBytes`
    qint64 ratioFromBytes = qint64{1} << 30;
};

struct ExtractOptions {
    /// Where an entry belongs; empty to leave it out.
    std::function<QString(const QString&)> place = [](const QString& path) { return path; };
    bool withLinks = true;
    std::function<void(qint64 packedBytes)> onProgress = {};
    ArchiveLimits limits = {};
};

/// The path without "." parts. Throws if it is absolute, climbs, or is too deep.
QString safeEntryPath(const QString& path, const ArchiveLimits& limits = {});
/// Whether a link at `path` stays in the tree, provided that the folders above it are no links.
bool linkStaysInside(const QString& path, const QString& target);

/// Writes nothing outside the tree. Files end up readable by all, and never set-uid.
void extract(const QString& archivePath, StagedTree& tree, const ExtractOptions& options,
             const Cancellation& cancellation);

/// Copies one file in, with the same care for its mode and hash.
void copyInto(StagedTree& tree, const QString& path, const QString& source, bool executable,
              const Cancellation& cancellation);

} // namespace gpusetup

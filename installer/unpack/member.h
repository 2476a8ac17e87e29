#pragma once

#include "unpack/archive_reader.h"
#include "unpack/archive_rules.h"
#include "unpack/inventory.h"

namespace gpusetup {

/// Writes the entry that the reader is at to a new file. `onPiece` gets the size of each piece.
Entry writeMember(ArchiveReader& reader, const ArchiveReader::Header& header, const QString& path, Budget& budget,
                  const std::function<void(qint64)>& onPiece);

} // namespace gpusetup

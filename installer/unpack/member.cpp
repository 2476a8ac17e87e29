#include "unpack/member.h"

#include "platform/file_writer.h"

namespace gpusetup {

Entry writeMember(ArchiveReader& reader, const ArchiveReader::Header& header, const QString& path, Budget& budget,
                  const std::function<void(qint64)>& onPiece) {
    FileWriter file(path);
    for (QByteArrayView piece = reader.read(); !piece.isEmpty(); piece = reader.read()) {
        const qint64 undeclared = std::min<qint64>(piece.size(), file.size() + piece.size() - header.size);
        budget.addBytes(std::max<qint64>(0, undeclared));
        file.write(piece);
        onPiece(piece.size());
    }
    return {platform::FileKind::File, file.size(), file.close()};
}

} // namespace gpusetup

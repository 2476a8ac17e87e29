#include "platform/sha256.h"

#include "platform/tree.h"

#include <QRegularExpression>

namespace gpusetup {

void Sha256::addFile(const QString& path, const Cancellation& cancellation) {
    readInPieces(path, cancellation, [&](QByteArrayView piece) { add(piece); });
}

QString sha256Of(QByteArrayView bytes) {
    Sha256 hash;
    hash.add(bytes);
    return hash.hex();
}

QString sha256OfFile(const QString& path, const Cancellation& cancellation) {
    Sha256 hash;
    hash.addFile(path, cancellation);
    return hash.hex();
}

bool isSha256(const QString& hex) {
    static const QRegularExpression form(R"(\A[0-9a-f]{64}\z)");
    return form.match(hex).hasMatch();
}

} // namespace gpusetup

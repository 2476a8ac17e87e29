#include "platform/sha256.h"
#include "platform/windows/win32.h"

#include <bcrypt.h>

namespace gpusetup {

Sha256::Sha256() {
    static BCRYPT_ALG_HANDLE algorithm = [] {
        BCRYPT_ALG_HANDLE opened = nullptr;
        BCryptOpenAlgorithmProvider(&opened, BCRYPT_SHA256_ALGORITHM, nullptr, 0);
        return opened;
    }();
    BCRYPT_HASH_HANDLE hash = nullptr;
    if (BCryptCreateHash(algorithm, &hash, nullptr, 0, nullptr, 0, 0) != 0) {
        throw std::runtime_error("Windows has no SHA-256");
    }
    _state.reset(hash, BCryptDestroyHash);
}

void Sha256::add(QByteArrayView bytes) {
    BCryptHashData(_state.get(), reinterpret_cast<UCHAR*>(const_cast<char*>(bytes.data())),
                   static_cast<ULONG>(bytes.size()), 0);
}

QString Sha256::hex() {
    QByteArray digest(32, '\0');
    BCryptFinishHash(_state.get(), reinterpret_cast<UCHAR*>(digest.data()), 32, 0);
    return QString::fromLatin1(digest.toHex());
}

} // namespace gpusetup

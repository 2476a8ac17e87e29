#include "platform/sha256.h"

#include <openssl/evp.h>

#include <stdexcept>

namespace gpusetup {
namespace {

EVP_MD_CTX* contextOf(const std::shared_ptr<void>& state) {
    return static_cast<EVP_MD_CTX*>(state.get());
}

} // namespace

Sha256::Sha256() : _state(EVP_MD_CTX_new(), EVP_MD_CTX_free) {
    if (!_state || EVP_DigestInit_ex(contextOf(_state), EVP_sha256(), nullptr) != 1) {
        throw std::runtime_error("OpenSSL has no SHA-256");
    }
}

void Sha256::add(QByteArrayView bytes) {
    EVP_DigestUpdate(contextOf(_state), bytes.data(), static_cast<std::size_t>(bytes.size()));
}

QString Sha256::hex() {
    QByteArray digest(32, '\0');
    EVP_DigestFinal_ex(contextOf(_state), reinterpret_cast<unsigned char*>(digest.data()), nullptr);
    return QString::fromLatin1(digest.toHex());
}

} // namespace gpusetup

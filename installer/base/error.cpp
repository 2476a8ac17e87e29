#include "base/error.h"

#include "base/text.h"

namespace gpusetup {
namespace {

struct Meaning {
    const char* name;
    Outcome outcome;
};

Meaning meaningOf(ErrorCode code) {
    using enum ErrorCode;
    // clang-format off
    switch (code) {
    case Usage:             return {"usage", Outcome::BadInput};
    case BadInputFile:      return {"bad-input-file", Outcome::BadInput};
    case UnknownGpu:        return {"unknown-gpu", Outcome::BadInput};
    case AmbiguousGpu:      return {"ambiguous-gpu", Outcome::BadInput};
    case UnknownVersion:    return {"unknown-version", Outcome::BadInput};
    case UnknownInstall:    return {"unknown-install", Outcome::BadInput};
    case ConsentNeeded:     return {"consent-needed", Outcome::BadInput};
    case UnusablePath:      return {"unusable-path", Outcome::BadInput};
    case FolderOccupied:    return {"folder-occupied", Outcome::BadInput};
    case WrongCudnnArchive: return {"wrong-cudnn-archive", Outcome::BadInput};
    case NoCombination:     return {"no-combination", Outcome::NoCombination};
    case ManualStep:        return {"manual-step", Outcome::Failed};
    case NotWritable:       return {"not-writable", Outcome::Failed};
    case DiskFull:          return {"disk-full", Outcome::Failed};
    case FileSystem:        return {"file-system", Outcome::Failed};
    case HostUnreachable:   return {"host-unreachable", Outcome::Failed};
    case ProxyLogin:        return {"proxy-login", Outcome::Failed};
    case Certificate:       return {"certificate", Outcome::Failed};
    case NotOnServer:       return {"not-on-server", Outcome::Failed};
    case DownloadFailed:    return {"download-failed", Outcome::Failed};
    case SignInPage:        return {"sign-in-page", Outcome::Failed};
    case HashMismatch:      return {"hash-mismatch", Outcome::Failed};
    case BadManifest:       return {"bad-manifest", Outcome::Failed};
    case BadArchive:        return {"bad-archive", Outcome::Failed};
    case UnsafeArchive:     return {"unsafe-archive", Outcome::Failed};
    case PythonFailed:      return {"python-failed", Outcome::Failed};
    case InUse:             return {"in-use", Outcome::Failed};
    case ElevationRefused:  return {"elevation-refused", Outcome::Failed};
    case BadSignature:      return {"bad-signature", Outcome::Failed};
    case InstallerFailed:   return {"installer-failed", Outcome::Failed};
    case DriverBlocked:     return {"driver-blocked", Outcome::Failed};
    case BadState:          return {"bad-state", Outcome::Failed};
    case CheckFailed:       return {"check-failed", Outcome::CheckFailed};
    case Busy:              return {"busy", Outcome::Busy};
    case Cancelled:         return {"cancelled", Outcome::Cancelled};
    case Internal:          break;
    }
    // clang-format on
    return {"internal", Outcome::Failed};
}

} // namespace

Error::Error(ErrorCode code, const QString& message, const QString& remedy, const QString& detail)
    : _code(code), _message(withoutSecrets(message)), _remedy(withoutSecrets(remedy)), _detail(withoutSecrets(detail)),
      _utf8(_message.toUtf8()) {}

Error Error::current() {
    try {
        throw;
    } catch (const Error& error) {
        return error;
    } catch (const std::exception& other) {
        return {ErrorCode::Internal, Tr::tr("gpusetup met an unexpected fault: %1.").arg(other.what()),
                Tr::tr("Try again. If it happens again, report it with the log.")};
    }
}

Error Error::fromJson(QJsonObject json) {
    const QString name = json.take("code").toString();
    auto code = ErrorCode::Usage;
    while (code != ErrorCode::Internal && meaningOf(code).name != name) {
        code = static_cast<ErrorCode>(static_cast<int>(code) + 1);
    }
    Error error(code, json.take("message").toString(), json.take("remedy").toString(), json.take("detail").toString());
    error._extra = json;
    return error;
}

QString Error::codeName() const {
    return meaningOf(_code).name;
}

Outcome Error::outcome() const {
    return meaningOf(_code).outcome;
}

Error Error::with(const QString& key, const QJsonValue& value) const {
    Error copy = *this;
    copy._extra.insert(key, value);
    return copy;
}

QJsonObject Error::toJson() const {
    QJsonObject json = _extra;
    json.insert("code", codeName());
    json.insert("message", _message);
    json.insert("remedy", _remedy);
    json.insert("detail", _detail.isEmpty() ? QJsonValue() : _detail);
    return json;
}

} // namespace gpusetup

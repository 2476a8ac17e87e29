#include "platform/files.h"

#include "base/text.h"
#include "platform/tree.h"

#include <QFile>
#include <QSaveFile>
#include <QScopeGuard>

#include <cerrno>
#include <climits>
#include <cstdio>
#include <fcntl.h>
#include <linux/fs.h>
#include <sys/ioctl.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/sysmacros.h>
#include <unistd.h>

namespace gpusetup::platform {
namespace {

using FileStatus = struct stat;

QByteArray native(const QString& path) {
    return QFile::encodeName(path);
}

void require(bool succeeded, const QString& path) {
    if (!succeeded) {
        throw lastFileError(path);
    }
}

void syncWith(int (*sync)(int), const QString& path) {
    const int descriptor = ::open(native(path).constData(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return; // a folder that may be entered but not read
    }
    const auto close = qScopeGuard([&] { ::close(descriptor); });
    require(sync(descriptor) == 0 || errno == EINVAL, path);
}

} // namespace

Error lastFileError(const QString& path) {
    const int number = errno;
    return fileFault(number == ENOSPC || number == EDQUOT, number == EACCES || number == EPERM || number == EROFS, path,
                     qt_error_string(number));
}

FileKind kindOf(const QString& path) {
    FileStatus status{};
    if (::lstat(native(path).constData(), &status) != 0) {
        return FileKind::Missing;
    }
    switch (status.st_mode & S_IFMT) {
    case S_IFREG:
        return FileKind::File;
    case S_IFDIR:
        return FileKind::Folder;
    case S_IFLNK:
        return FileKind::Link;
    default:
        return FileKind::Other;
    }
}

void makeFolder(const QString& path) {
    if (::mkdir(native(path).constData(), 0755) == 0) {
        FileStatus status{};
        require(::stat(native(path).constData(), &status) == 0, path);
        setMode(path, 0755U | (status.st_mode & S_ISGID));
    } else {
        require(errno == EEXIST, path);
    }
}

void makeLink(const QString& target, const QString& path) {
    if (::symlink(native(target).constData(), native(path).constData()) == 0) {
        return;
    }
    if (errno == EPERM || errno == EOPNOTSUPP) {
        throw Error(ErrorCode::FileSystem,
                    Tr::tr("%1 is on a disk that can't hold symbolic links, which CUDA needs.").arg(path),
                    Tr::tr("Choose a folder on a Linux file system."));
    }
    throw lastFileError(path);
}

QString linkTarget(const QString& path) {
    QByteArray target(PATH_MAX, '\0');
    const ssize_t size = ::readlink(native(path).constData(), target.data(), PATH_MAX);
    return size < 0 ? QString() : QFile::decodeName(target.left(size));
}

void setMode(const QString& path, unsigned mode) {
    // Windows drives under WSL and some shares have no modes.
    require(::chmod(native(path).constData(), mode) == 0 || errno == EPERM || errno == EOPNOTSUPP, path);
}

void move(const QString& from, const QString& to) {
    if (::renameat2(AT_FDCWD, native(from).constData(), AT_FDCWD, native(to).constData(), RENAME_NOREPLACE) == 0) {
        return;
    }
    // NFS, and older kernels, lack the flag.
    require(errno == EINVAL || errno == ENOSYS, to);
    const bool taken = exists(to);
    errno = EEXIST;
    require(!taken && ::rename(native(from).constData(), native(to).constData()) == 0, to);
}

void cloneOrCopy(const QString& from, const QString& to) {
    // QFile::copy would sync each file.
    QFile source(from);
    QFile target(to);
    openFile(source, QIODevice::ReadOnly);
    openFile(target, QIODevice::WriteOnly | QIODevice::NewOnly);
    if (::ioctl(target.handle(), FICLONE, source.handle()) == 0) {
        return;
    }
    while (const ssize_t sent = ::sendfile(target.handle(), source.handle(), nullptr, 64 << 20)) {
        require(sent > 0 || errno == EINTR, to);
    }
}

void replaceContent(const QString& path, const QByteArray& content) {
    FileStatus status{};
    const bool existed = ::stat(native(path).constData(), &status) == 0;
    QSaveFile file(path);
    file.setDirectWriteFallback(true);
    require(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered), path);
    require(!existed || ::fchown(file.handle(), status.st_uid, status.st_gid) == 0 || errno == EPERM, path);
    require(file.write(content) == content.size() && file.commit(), path);
}

void startWriteback(QFileDevice& file, qint64 offset, qint64 size) {
    ::sync_file_range(file.handle(), offset, size, SYNC_FILE_RANGE_WRITE);
}

void syncFile(QFileDevice& file) {
    require(file.flush() && (::fsync(file.handle()) == 0 || errno == EINVAL), file.fileName());
}

void syncFolder(const QString& path) {
    syncWith(::fsync, path);
}

void syncVolume(const QString& path) {
    syncWith(::syncfs, path);
}

bool isWritable(const QString& path) {
    FileStatus status{};
    return ::stat(native(path).constData(), &status) == 0 && (status.st_mode & 0222U) != 0 &&
           ::access(native(path).constData(), W_OK) == 0;
}

Volume volumeOf(const QString& existingPath) {
    FileStatus status{};
    struct statvfs volume {};
    const QByteArray path = native(existingPath);
    require(::stat(path.constData(), &status) == 0 && ::statvfs(path.constData(), &volume) == 0, existingPath);
    return {status.st_dev, static_cast<qint64>(volume.f_blocks * volume.f_frsize),
            static_cast<qint64>(volume.f_bavail * volume.f_frsize), (volume.f_flag & ST_NOEXEC) == 0};
}

bool isRunnable(const QString& path) {
    return ::access(native(path).constData(), X_OK) == 0;
}

bool isPlainName(const QString& /*name*/) {
    return true;
}

// A file that is in use can be renamed and removed like any other.
void requireUnused(const QString& /*path*/) {}

bool removeHeld(const QString& /*path*/) {
    return false;
}

bool isLockedByAnother(const QString& path) {
    FileStatus status{};
    return ::stat(native(path).constData(), &status) == 0 &&
           readTextIfPresent("/proc/locks")
               .contains(QString::asprintf(" %02x:%02x:%llu ", major(status.st_dev), minor(status.st_dev),
                                           quint64{status.st_ino}));
}

} // namespace gpusetup::platform

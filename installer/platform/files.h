#pragma once

#include "base/error.h"
#include "platform/this_os.h"

#include <QFileDevice>
#include <QString>

/// The file operations that Qt lacks, or does without saying why they failed. All throw Error.
namespace gpusetup::platform {

enum class FileKind { Missing, File, Folder, Link, Other };

/// Never follows a link.
FileKind kindOf(const QString& path);
inline bool exists(const QString& path) {
    return kindOf(path) != FileKind::Missing;
}

/// One folder, readable by all whatever the umask. An existing one is left as it is.
void makeFolder(const QString& path);
void makeLink(const QString& target, const QString& path);
/// The link's own text, unresolved. Empty if it is no link.
QString linkTarget(const QString& path);
void setMode(const QString& path, unsigned mode);
/// Whether a process holds a POSIX lock on it. The file need not be readable.
bool isLockedByAnother(const QString& path);
bool isRunnable(const QString& path);
/// False for a name that means something else to the system, as NUL and a:b do on Windows.
bool isPlainName(const QString& name);
/// Throws, naming the file, if a running program has loaded this or something below it and the system minds.
void requireUnused(const QString& path);
/// A last try at removing what removeTree could not.
bool removeHeld(const QString& path);

/// Atomic, within one volume. Never replaces what is at `to`.
void move(const QString& from, const QString& to);
/// To a new file, which shares the blocks where the file system can do that.
void cloneOrCopy(const QString& from, const QString& to);
/// Gives a file new content, atomically, keeping its owner and mode.
void replaceContent(const QString& path, const QByteArray& content);

/// Has the system begin to write this part to the disk, without waiting for it.
void startWriteback(QFileDevice& file, qint64 offset, qint64 size);
void syncFile(QFileDevice& file);
void syncFolder(const QString& path);
void syncVolume(const QString& path);

/// False too for a file that its owner made read-only, which an administrator could write all the same.
bool isWritable(const QString& path);

struct Volume {
    quint64 id = 0;
    qint64 totalBytes = 0;
    qint64 freeBytes = 0;
    bool allowsPrograms = true;
};
Volume volumeOf(const QString& existingPath);

/// The error for the system call that has just failed on this path.
Error lastFileError(const QString& path);

Error fileFault(bool full, bool denied, const QString& path, const QString& cause);

} // namespace gpusetup::platform

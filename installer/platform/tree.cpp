#include "platform/tree.h"

#include "base/text.h"

#include <QDir>
#include <QFileInfo>

namespace gpusetup {

using platform::FileKind;

QString parentOf(const QString& path) {
    return QFileInfo(path).path();
}

QString nameOf(const QString& path) {
    return path.mid(path.lastIndexOf('/') + 1);
}

bool isWithin(const QString& path, const QString& folder) {
    return (path + '/').startsWith(folder.endsWith('/') ? folder : folder + '/', platform::pathCase);
}

QString nearestExisting(const QString& path) {
    QString current = path;
    while (!platform::exists(current) && parentOf(current) != current) {
        current = parentOf(current);
    }
    return current;
}

QString realPath(const QString& path) {
    const QString expanded = isWithin(path, "~") ? QDir::homePath() + path.mid(1) : path;
    const QString absolute = QDir::cleanPath(QDir::current().absoluteFilePath(expanded));
    const QString existing = nearestExisting(absolute);
    const QString resolved = QFileInfo(existing).canonicalFilePath();
    return resolved.isEmpty() ? absolute : QDir::cleanPath(resolved + '/' + absolute.mid(existing.size()));
}

QStringList namesIn(const QString& folder) {
    return QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot, QDir::Name);
}

void walkTree(const QString& root, const std::function<void(const QString&, FileKind)>& visit) {
    const std::function<void(const QString&)> descend = [&](const QString& below) {
        for (const QString& name : namesIn(root + '/' + below)) {
            const FileKind kind = platform::kindOf(root + '/' + below + name);
            visit(below + name, kind);
            if (kind == FileKind::Folder) {
                descend(below + name + '/');
            }
        }
    };
    descend({});
}

qint64 treeSize(const QString& root) {
    qint64 bytes = 0;
    walkTree(root, [&](const QString& path, FileKind kind) {
        bytes += kind == FileKind::File ? QFileInfo(root + '/' + path).size() : 0;
    });
    return bytes;
}

void makeFolders(const QString& path) {
    if (!platform::exists(path) && parentOf(path) != path) {
        makeFolders(parentOf(path));
        platform::makeFolder(path);
    }
}

bool removeTree(const QString& path) {
    const FileKind kind = platform::kindOf(path);
    return kind == FileKind::Missing ||
           (kind == FileKind::Folder ? QDir(path).removeRecursively() : QFile::remove(path));
}

void openFile(QFile& file, QIODevice::OpenMode mode) {
    // Unbuffered, so that a full disk shows at the write that meets it.
    if (!file.open(mode | QIODevice::Unbuffered)) {
        throw platform::lastFileError(file.fileName());
    }
}

void writeAll(QFile& file, QByteArrayView bytes) {
    while (!bytes.isEmpty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        if (written <= 0) {
            throw platform::lastFileError(file.fileName());
        }
        bytes = bytes.sliced(written);
    }
}

void readInPieces(const QString& path, const Cancellation& cancellation,
                  const std::function<void(QByteArrayView)>& take) {
    QFile file(path);
    openFile(file, QIODevice::ReadOnly);
    QByteArray buffer(std::clamp<qint64>(file.size(), 1, 1 << 20), Qt::Uninitialized);
    while (const qint64 size = file.read(buffer.data(), buffer.size())) {
        if (size < 0) {
            throw platform::lastFileError(path);
        }
        cancellation.throwIfRequested();
        take({buffer.constData(), size});
    }
}

QByteArray readFile(const QString& path) {
    QFile file(path);
    openFile(file, QIODevice::ReadOnly);
    return file.readAll();
}

QString readTextIfPresent(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()).trimmed() : QString();
}

QByteArray readUsersFile(const QString& path, qint64 maxBytes) {

    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(ErrorCode::BadInputFile, Tr::tr("Could not read %1: %2.").arg(path, file.errorString()),
                    Tr::tr("Check the file's name and permissions."));
    }
    QByteArray bytes;
    for (QByteArray chunk = file.read(1 << 20); !chunk.isEmpty(); chunk = file.read(1 << 20)) {
        bytes += chunk;
        if (bytes.size() > maxBytes) {
            throw Error(ErrorCode::BadInputFile, Tr::tr("%1 is larger than %2.").arg(path, formatBytes(maxBytes)),
                        Tr::tr("Check that this is the file you meant."));
        }
    }
    return bytes;
}

void writeFile(const QString& path, const QByteArray& content) {
    QFile file(path);
    openFile(file, QIODevice::WriteOnly | QIODevice::Truncate);
    writeAll(file, content);
    platform::setMode(path, 0644);
    platform::syncFile(file);
}

Error platform::fileFault(bool full, bool denied, const QString& path, const QString& cause) {
    if (full) {
        return {ErrorCode::DiskFull, Tr::tr("The disk is full: %1 could not be written.").arg(path),
                Tr::tr("Free some space on it, or choose a folder on another disk, and try again.")};
    }
    if (denied) {
        return {ErrorCode::NotWritable, Tr::tr("gpusetup may not use %1: %2.").arg(path, cause),
                Tr::tr("Change its permissions, choose another folder, or run gpusetup as administrator.")};
    }
    return {ErrorCode::FileSystem, Tr::tr("Could not use %1: %2.").arg(path, cause),
            Tr::tr("Check the path and the disk, and try again.")};
}

} // namespace gpusetup

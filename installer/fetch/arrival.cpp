#include "fetch/arrival.h"

#include "platform/tree.h"

#include <QFileInfo>

namespace gpusetup {
namespace {

constexpr qint64 portion = 256 << 10;

} // namespace

void Arrival::grow(const QString& path, qint64 size) {
    const std::scoped_lock lock(_mutex);
    _path = path;
    if (std::exchange(_size, size) / portion != size / portion) {
        _changed.wakeAll();
    }
}

void Arrival::release() {
    const std::scoped_lock lock(_mutex);
    _file.close();
    _size = 0;
}

void Arrival::startAgain() {
    release();
    ++_attempt;
}

void Arrival::finish(const QString& path) {
    const std::scoped_lock lock(_mutex);
    _path = path;
    _size = QFileInfo(path).size();
    _whole = true;
    _changed.wakeAll();
}

Arrival::Reader::Reader(Arrival& arrival)
    : _arrival(arrival), _attempt(arrival._attempt), _buffer(portion, Qt::Uninitialized) {}

std::unique_lock<QMutex> Arrival::Reader::waitFor(qint64 size, const Cancellation& cancellation) const {
    for (;;) {
        cancellation.throwIfRequested();
        std::unique_lock lock(_arrival._mutex);
        const auto isReady = [&] { return _arrival._whole || _arrival._size >= size; };
        if (!isReady()) {
            _arrival._changed.wait(&_arrival._mutex, 50);
        }
        if (_arrival._attempt != _attempt) {
            throw StartedAgain{};
        }
        if (isReady()) {
            return lock;
        }
    }
}

QByteArrayView Arrival::Reader::next(const Cancellation& cancellation) {
    const std::unique_lock lock = waitFor(_offset + portion, cancellation);
    QFile& file = _arrival._file;
    if (!file.isOpen()) {
        file.setFileName(_arrival._path);
        openFile(file, QIODevice::ReadOnly);
    }
    const qint64 size = file.seek(_offset) ? file.read(_buffer.data(), portion) : -1;
    if (size < 0) {
        throw platform::lastFileError(file.fileName());
    }
    _offset += size;
    return {_buffer.constData(), size};
}

QByteArray Arrival::Reader::peek(const Cancellation& cancellation) {
    const QByteArray start = next(cancellation).toByteArray().left(16);
    _offset = 0;
    return start;
}

bool Arrival::Reader::isWhole() const {
    return _arrival._whole;
}

QString Arrival::Reader::await(const Cancellation& cancellation) const {
    const std::unique_lock lock = waitFor(std::numeric_limits<qint64>::max(), cancellation);
    return _arrival._path;
}

} // namespace gpusetup

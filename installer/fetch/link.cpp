#include "fetch/link.h"

#include "base/log.h"
#include "base/parallel.h"

#include <QScopeGuard>

namespace gpusetup {

Splitter::Splitter(Link& link, TransferRequest request, qint64 size)
    : _link(link), _request(std::move(request)), _size(size), _mayTry(!_request.url.isLocalFile()) {}

void Splitter::startClock() {
    _clock.start();
    _linkBytesThen = _link._bytes;
}

double Splitter::linkSpeed() const {
    return 1e9 * static_cast<double>(_link._bytes - _linkBytesThen) / static_cast<double>(_clock.nsecsElapsed());
}

QByteArray Splitter::fetchRange(qint64 offset, qint64 size, const Cancellation& cancellation) const {
    struct OtherRange {};
    QByteArray range;
    range.reserve(size);
    TransferRequest request = _request;
    request.offset = offset;
    request.lastByte = offset + size - 1;
    request.onStart = [&](qint64 start) {
        if (start != offset) {
            throw OtherRange{};
        }
    };
    request.onData = [&](QByteArrayView bytes) {
        _link._bytes += bytes.size();
        if (range.size() + bytes.size() > size) {
            throw OtherRange{};
        }
        range += bytes;
    };
    try {
        return transfer(request, cancellation).succeeded() && range.size() == size ? range : QByteArray();
    } catch (const OtherRange&) {
        return {};
    }
}

bool Splitter::observe(qint64 bytes, qint64 offset, const Cancellation& cancellation) {
    _link._bytes += bytes;
    if (!_mayTry || _link._isFull || _link._spare <= 0 || _size - offset < _link.thresholds.bytesLeft) {
        _clock.invalidate();
        return false;
    }
    if (!_clock.isValid()) {
        startClock();
        _offsetThen = offset;
    }
    if (!_clock.hasExpired(_link.thresholds.observation.count())) {
        return false;
    }
    _ownSpeed = 1000 * static_cast<double>(offset - _offsetThen) / static_cast<double>(_clock.elapsed());
    if (static_cast<double>(_size - offset) < _link.thresholds.secondsLeft * _ownSpeed) {
        _clock.invalidate();
        return false;
    }
    // A server that ignores ranges would start again from the beginning, so it is asked before the stream is given up.
    _mayTry = false;
    _linkSpeedAlone = linkSpeed();
    return !fetchRange(offset, 1, cancellation).isEmpty();
}

void Splitter::run(qint64 offset, const std::function<void(QByteArrayView)>& append, const Cancellation& cancellation) {
    const int borrowed = _link._spare.exchange(0);
    const auto giveBack = qScopeGuard([&] { _link._spare += borrowed; });
    const qint64 length = std::clamp<qint64>(static_cast<qint64>(_ownSpeed), 64 << 10, 8 << 20); // a second's worth
    const qsizetype count = borrowed > 0 ? (_size - offset + length - 1) / length : 0;
    std::atomic<qsizetype> turn = 0;
    std::atomic<qsizetype> end = count;
    bool judged = false;
    startClock();
    forEachInParallel(count, 1 + borrowed, cancellation, [&](qsizetype index, const Cancellation& stop) {
        const qint64 from = offset + index * length;
        const QByteArray range = index < end ? fetchRange(from, std::min(length, _size - from), stop) : QByteArray();
        while (turn != index && index < end) {
            stop.sleep(std::chrono::milliseconds(1));
        }
        if (index >= end) {
            return;
        }
        if (range.isEmpty()) {
            end = index;
            return;
        }
        append(range);
        if (!judged && _clock.hasExpired(_link.thresholds.observation.count())) {
            constexpr double worthwhileGain = 1.2;
            judged = true;
            _link._isFull = linkSpeed() < worthwhileGain * _linkSpeedAlone;
            end = _link._isFull ? std::min(count, index + 1 + borrowed) : count; // those under way are not wasted
            logLine(QString("%1 ranges: %2 B/s, one: %3 B/s")
                        .arg(1 + borrowed)
                        .arg(linkSpeed(), 0, 'f', 0)
                        .arg(_linkSpeedAlone, 0, 'f', 0));
        }
        ++turn;
    });
}

} // namespace gpusetup

#pragma once

#include "fetch/transfer.h"

#include <QElapsedTimer>

namespace gpusetup {

/// The connections that one batch of downloads shares.
class Link {
  public:
    static constexpr int connections = 4;

    explicit Link(qsizetype downloads, int atOnce = connections)
        : _waiting(downloads - atOnce), _spare(connections - static_cast<int>(std::min<qsizetype>(downloads, atOnce))) {
    }

    void noteFinished() { _spare += _waiting-- > 0 ? 0 : 1; }

    /// When a download is worth splitting.
    struct Thresholds {
        std::chrono::milliseconds observation{2000};
        double secondsLeft = 5;
        qint64 bytesLeft = 16 << 20;
    } thresholds;

  private:
    friend class Splitter;

    std::atomic<qsizetype> _waiting;
    std::atomic<int> _spare;
    std::atomic<qint64> _bytes = 0;
    std::atomic<bool> _isFull = false; ///< more connections have been tried, and brought nothing
};

/// Fetches the rest of one download over several ranges, if connections are spare and that makes the link faster.
/// The ranges are short and are handed on in order, so the file is still hashed and unpacked as it arrives.
class Splitter {
  public:
    Splitter(Link& link, TransferRequest request, qint64 size);

    /// Call it for all bytes of the single stream. Gives whether to end that stream, and to `run`.
    bool observe(qint64 bytes, qint64 offset, const Cancellation& cancellation);
    /// Ends early at any fault of the network, which is then the single stream's to deal with.
    void run(qint64 offset, const std::function<void(QByteArrayView)>& append, const Cancellation& cancellation);

  private:
    void startClock();
    double linkSpeed() const;
    /// Empty unless exactly this range came.
    QByteArray fetchRange(qint64 offset, qint64 size, const Cancellation& cancellation) const;

    Link& _link;
    TransferRequest _request;
    qint64 _size;
    bool _mayTry;
    QElapsedTimer _clock;
    qint64 _linkBytesThen = 0;
    qint64 _offsetThen = 0;
    double _ownSpeed = 0;
    double _linkSpeedAlone = 0;
};

} // namespace gpusetup

#pragma once

#include "base/cancellation.h"

#include <QFile>
#include <QMutex>
#include <QWaitCondition>

#include <mutex>

namespace gpusetup {

/// A download that one thread reads while another still writes it. The file itself is the buffer between the two, so
/// neither waits for the other's pace, and memory does not grow.
class Arrival {
  public:
    /// Thrown at a reader whose bytes turned out not to be the file's.
    struct StartedAgain {};

    void grow(const QString& path, qint64 size);
    /// Lets go of the file, so that it can be renamed. Reading waits until there is a path again.
    void release();
    void startAgain();
    /// The hash is right.
    void finish(const QString& path);

    /// One pass over the file.
    class Reader {
      public:
        explicit Reader(Arrival& arrival);

        /// Waits for the next bytes. Empty at the end of the whole file.
        QByteArrayView next(const Cancellation& cancellation);
        /// The first bytes, which `next` gives again.
        QByteArray peek(const Cancellation& cancellation);
        bool isWhole() const;
        /// Waits until the hash is right, and gives the path.
        QString await(const Cancellation& cancellation) const;

      private:
        std::unique_lock<QMutex> waitFor(qint64 size, const Cancellation& cancellation) const;

        Arrival& _arrival;
        int _attempt;
        qint64 _offset = 0;
        QByteArray _buffer;
    };

  private:
    QMutex _mutex;
    QWaitCondition _changed;
    QFile _file;
    QString _path;
    qint64 _size = 0;
    std::atomic<int> _attempt = 0;
    std::atomic<bool> _whole = false;
};

} // namespace gpusetup

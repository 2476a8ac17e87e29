#include "base/parallel.h"

#include <QThread>

#include <mutex>
#include <thread>
#include <vector>

namespace gpusetup {

void forEachInParallel(qsizetype count, int threads, const Cancellation& cancellation, const IndexedWork& work) {
    Cancellation stop(&cancellation);
    std::atomic<qsizetype> next = 0;
    std::once_flag failed;
    std::exception_ptr failure;
    const auto drain = [&] {
        try {
            for (qsizetype index = next++; index < count; index = next++) {
                stop.throwIfRequested();
                work(index, stop);
            }
        } catch (...) {
            std::call_once(failed, [&] { failure = std::current_exception(); });
            stop.request();
        }
    };
    {
        std::vector<std::jthread> helpers;
        for (qsizetype started = 1; started < std::min<qsizetype>(threads, count); ++started) {
            helpers.emplace_back(drain);
        }
        drain();
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
}

void sideBySide(const Cancellation& cancellation, const QList<std::function<void(const Cancellation&)>>& lanes) {
    forEachInParallel(lanes.size(), static_cast<int>(lanes.size()), cancellation,
                      [&](qsizetype index, const Cancellation& stop) { lanes[index](stop); });
}

int coreCount() {
    return std::max(1, QThread::idealThreadCount());
}

} // namespace gpusetup

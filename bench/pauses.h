#pragma once

#include <QDeadlineTimer>

#include <algorithm>
#include <mutex>
#include <sched.h>
#include <thread>
#include <vector>

namespace gpusetup {

/// In milliseconds.
struct Span {
    qint64 begin = 0;
    qint64 end = 0;

    static qint64 now() { return QDeadlineTimer::current(Qt::PreciseTimer).deadline(); }
    qint64 length() const { return end - begin; }
};

/// Notes when a core runs nothing at all, as when its host suspends a virtual computer. A real-time thread on each core
/// tells, since no other thread can hold it up. Without the right to start one, nothing is noted.
class Pauses {
  public:
    Pauses() {
        cpu_set_t allowed{};
        sched_getaffinity(0, sizeof allowed, &allowed);
        for (size_t core = 0; core < CPU_SETSIZE; ++core) {
            if (CPU_ISSET(core, &allowed)) {
                _watchers.emplace_back([this, core](const std::stop_token& stop) { watch(core, stop); });
            }
        }
    }

    qint64 longestWithin(const Span& span) {
        const std::scoped_lock lock(_mutex);
        qint64 longest = 0;
        for (const Span& pause : _pauses) {
            longest = std::max(longest, std::min(pause.end, span.end) - std::max(pause.begin, span.begin));
        }
        return longest;
    }

  private:
    void watch(size_t core, const std::stop_token& stop) {
        cpu_set_t only{};
        CPU_SET(core, &only);
        const sched_param priority{1};
        if (sched_setaffinity(0, sizeof only, &only) != 0 || sched_setscheduler(0, SCHED_FIFO, &priority) != 0) {
            return;
        }
        constexpr qint64 nap = 2;
        while (!stop.stop_requested()) {
            const qint64 due = Span::now() + nap;
            std::this_thread::sleep_for(std::chrono::milliseconds(nap));
            if (const Span late{due, Span::now()}; late.length() > nap) {
                const std::scoped_lock lock(_mutex);
                _pauses.push_back(late);
            }
        }
    }

    std::mutex _mutex;
    std::vector<Span> _pauses;
    std::vector<std::jthread> _watchers;
};

} // namespace gpusetup

#include "task.h"

namespace gpusetup::wizard {

Task::~Task() {
    stop();
}

void Task::stop() {
    _next = {};
    _done = {};
    if (_thread) {
        cancel();
        _thread->wait();
    }
}

void Task::start(Work work, Done done) {
    _next = std::move(work);
    _done = std::move(done);
    if (isRunning()) {
        cancel();
    } else {
        startNext();
    }
}

void Task::startNext() {
    _progress = std::make_unique<Progress>();
    _failure.reset();
    _thread.reset(QThread::create([this, work = std::exchange(_next, {})] {
        try {
            work(*_progress);
        } catch (...) {
            _failure = Error::current();
        }
    }));
    connect(_thread.get(), &QThread::finished, this, &Task::finish, Qt::QueuedConnection);
    _thread->start();
}

void Task::finish() {
    _thread->wait();
    _thread.reset();
    if (_next) {
        startNext();
    } else if (const Done done = std::exchange(_done, {})) {
        done(std::exchange(_failure, std::nullopt));
    }
}

} // namespace gpusetup::wizard

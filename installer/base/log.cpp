#include "base/log.h"

#include "base/language.h"
#include "base/text.h"

#include <QDateTime>
#include <QFile>

#include <mutex>

namespace gpusetup {
namespace {

struct Log {
    std::mutex mutex;
    QFile file;
    QFile copy;
};

Log& theLog() {
    static Log log;
    return log;
}

} // namespace

void openLog(const QString& path) {
    constexpr qint64 rotateAtBytes = 2'000'000;
    Log& log = theLog();
    const std::scoped_lock lock(log.mutex);
    log.file.close();
    log.file.setFileName(path);
    if (log.file.size() > rotateAtBytes) {
        QFile::remove(path + ".1");
        QFile::rename(path, path + ".1");
    }
    log.file.open(QIODevice::Append | QIODevice::Unbuffered);
}

bool copyLogTo(const QString& path) {
    Log& log = theLog();
    const std::scoped_lock lock(log.mutex);
    log.copy.close();
    log.copy.setFileName(path);
    return log.copy.open(QIODevice::Append | QIODevice::Unbuffered);
}

QString logPath() {
    const std::scoped_lock lock(theLog().mutex);
    return theLog().file.isOpen() ? theLog().file.fileName() : QString();
}

void logLine(const QString& text) {
    Log& log = theLog();
    const std::scoped_lock lock(log.mutex);
    const QString time = QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs);
    for (QFile* file : {&log.file, &log.copy}) {
        if (file->isOpen()) {
            file->write((time + ' ' + withoutSecrets(inEnglish(text)) + '\n').toUtf8());
        }
    }
}

} // namespace gpusetup

#pragma once

#include <QJsonObject>

namespace gpusetup {

struct Check {
    enum class Status { Passed, Failed, Skipped };

    QString id;
    Status status = Status::Skipped;
    QString detail;

    static Check passed(const QString& id, const QString& detail) { return {id, Status::Passed, detail}; }
    static Check failed(const QString& id, const QString& detail) { return {id, Status::Failed, detail}; }
    static Check skipped(const QString& id, const QString& why) { return {id, Status::Skipped, why}; }
};

QJsonObject toJson(const Check& check);
/// In the user's language.
QString statusText(Check::Status status);
QString checkTitle(const QString& id);

qsizetype countWith(const QList<Check>& checks, Check::Status status);

} // namespace gpusetup

#pragma once

#include <QJsonObject>
#include <QString>

/// Judges a plan's JSON by the hard rules. It includes nothing of the engine: it reads the catalog's file itself, and
/// states the facts that never change on its own.
namespace gpusetup::test {

struct Circumstances {
    QString os;
    QString platform;
    QString driver; ///< empty for none
    QString glibc;
};

/// Empty if the plan breaks no rule.
QString brokenRule(const QJsonObject& catalog, const Circumstances& computer, const QJsonObject& plan);

/// The newest PyTorch with machine code that runs on the plan's GPUs and driver.
QString newestTorchThatRuns(const QJsonObject& catalog, const Circumstances& computer, const QJsonObject& plan);

} // namespace gpusetup::test

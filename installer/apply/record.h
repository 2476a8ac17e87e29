#pragma once

#include "plan/plan.h"
#include "platform/environment.h"
#include "unpack/inventory.h"

#include <QDateTime>

namespace gpusetup {

struct ToolkitRecord {
    QString prefix;
    QString key; ///< installs with the same key and prefix share these files
    QString source;
    bool addOn = false; ///< cuDNN alone, in a toolkit that was there before
    Inventory files;
    QStringList replaced; ///< moved aside into `backup`, at the same relative paths
    QString backup;
    QString archive; ///< the cuDNN that the user supplied
};

struct PythonRecord {
    QString venv;
    QString key;
    QString fetchedPython; ///< its folder; empty when the computer's own is used
    QMap<QString, QString> packages;
    QStringList skeleton; ///< the environment's own files, which no package lists
};

/// What one install put on the computer.
struct Record {
    QString id;
    Scope scope = Scope::User;
    QDateTime installed;
    QString name;        ///< the id without what tells it from its namesakes
    QString askedPrefix; ///< as in the request: empty for the default
    QString askedVenv;
    QString requestKey; ///< the same for an identical request on the same machine
    QJsonObject planJson;
    QJsonObject files; ///< a PinnedStack: where each file can be had again
    bool modifiesEnvironment = true;
    bool libraryPath = false;
    std::optional<ToolkitRecord> toolkit;
    std::optional<PythonRecord> python;
    QString jupyterKernel; ///< its kernel.json
    /// How far the install got after its changes. Any but None makes it ready, as a helpdesk's tools see it.
    enum class Proof { None, Unchecked, Checked } proof = Proof::None;

    Plan plan() const { return planFromJson(planJson); }
    QString prefix() const { return toolkit ? toolkit->prefix : QString(); }
    QString venv() const { return python ? python->venv : QString(); }
    bool isAddOn() const { return toolkit && toolkit->addOn; }
    bool ownsToolkit() const { return toolkit && !toolkit->addOn; }
    platform::ToolkitSettings settings() const;
};

QByteArray serialize(const Record& record);
/// `path` is for the error.
Record parseRecord(const QByteArray& bytes, const QString& path);

/// Parses one of gpusetup's own files, and checks its format's version.
QJsonObject parseStored(const QByteArray& bytes, const QString& path, int format);

} // namespace gpusetup

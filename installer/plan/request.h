#pragma once

#include "base/version.h"
#include "platform/folders.h"
#include "probe/machine.h"

#include <QMap>
#include <QStringList>

#include <optional>

namespace gpusetup {

/// What is wanted of one part.
struct Want {
    bool none = false;
    bool named = false; ///< asked for in so many words, even if only as "latest"
    VersionRule rule;

    bool isPinned() const { return !none && !rule.isAny(); }
    static Want nothing() { return {.none = true, .named = false, .rule = {}}; }
    static Want prefix(const Version& version) { return {false, true, VersionRule::prefix(version)}; }
};

enum class DriverChoice { Automatic, Keep, Update };
enum class Source { Automatic, Nvidia, Pypi };

QString sourceName(Source source);

struct Request {
    Want cuda;
    Want cudnn;
    QString frameworkName = "torch";
    Want framework;
    QString build; ///< cu126, cpu and so on; empty for the best
    QMap<QString, VersionRule> companions;
    Want python;
    QStringList components;
    DriverChoice driver = DriverChoice::Automatic;
    bool fromTutorial = false;
    QStringList notes; ///< what reading the tutorial turned up

    std::optional<Scope> scope;
    QString prefix;
    QString venv;
    std::optional<bool> libraryPath;
    bool modifyEnvironment = true;

    Source source = Source::Automatic;
    QString mirror;
    QString indexUrl;
    QString cudnnArchive;
    QString driverPackage; ///< NVIDIA's installer for Windows
    QString lock;          ///< a lock file to install from
    QString bundle;
    QString proxy; ///< as typed
    QString caFile;

    /// Package to version, when the exact set is given. An environment with another set is made anew.
    QMap<QString, QString> lockedPackages;
    /// The driver that the system really offers, which then takes the newest branch's place.
    std::optional<Driver> offeredDriver;

    /// The version of the toolkit that is already in `prefix`, when cuDNN is to be added to it.
    Version existingToolkit;
    /// Releases that the source turned out not to have.
    QList<Version> missingCuda;
    QList<Version> missingCudnn;

    bool addsCudnnToExistingToolkit() const;
    /// A Python's file name tells only its series.
    bool needsExactPython() const { return python.rule.anchor().size() > 2; }
};

/// Reads a version as people type it: 12, v12.4, 2.6.*, ==2.6.0, latest, none. `option` is for the error.
Want parseWant(const QString& option, const QString& text);
/// Also reads cu124, and nvcc's long numbers such as 12.4.131.
Want parseCudaWant(const QString& text);
/// Also reads 2.1.2+cu118, and a build alone.
void setFramework(Request& request, const QString& name, const QString& text);
/// A driver's version or branch. Empty for "none".
Version parseDriver(const QString& text);

/// Reads pip's comparisons, such as ">=2.1,<2.4". Nothing if the text is something else.
std::optional<VersionRule> parseComparisons(const QString& text);

/// The WANT options that state this request.
QStringList wantArguments(const Request& request);

} // namespace gpusetup

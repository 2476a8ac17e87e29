#pragma once

#include "base/version.h"

#include <QString>

namespace gpusetup {

enum class Scope { User, System };

inline QString scopeName(Scope scope) {
    return scope == Scope::User ? "user" : "system";
}

/// Where one scope keeps things.
struct Folders {
    Scope scope = Scope::User;
    QString systemRoot; ///< put before every absolute system path; empty on a real computer
    QString data;       ///< environment scripts, virtual environments, fetched Pythons
    QString state;      ///< records, journal, lock, log
    QString cache;
    QString toolkits;
    QString currentToolkitLink; ///< empty where the scope has none

    QString log() const { return state + "/gpusetup.log"; }
};

namespace platform {

Folders foldersFor(Scope scope, const QString& systemRoot);
QString defaultPrefix(const Folders& folders, const Version& cudaSeries);

/// The characters in this path that nvcc or a search path can't cope with.
QString charactersNvccRejects(const QString& prefix);

/// Where only an administrator can write.
QString policyFile(const QString& systemRoot);

QString programFileName(const QString& name);
QString venvPython(const QString& venv);
/// The virtual environment's site-packages, relative to it. Empty if there is none.
QString venvPackages(const QString& venv);
/// The interpreter in one of the Pythons that uv fetches.
QString fetchedPython(const QString& folder);

} // namespace platform
} // namespace gpusetup

#pragma once

#include "apply/store.h"
#include "base/cancellation.h"
#include "catalog/catalog.h"
#include "doctor/finding.h"
#include "probe/machine.h"

#include <QProcessEnvironment>

namespace gpusetup {

/// The computer as the user's own programs meet it.
struct Patient {
    const Catalog& catalog;
    Machine machine;
    QString systemRoot;
    QList<Store> stores;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();

    /// The folders in a variable such as PATH.
    QStringList folders(const QString& variable) const;
    /// Where the loader looks first for a library.
    QStringList libraryPath() const { return folders(platform::isWindows ? "PATH" : "LD_LIBRARY_PATH"); }
    /// Each nvcc on PATH, in order, by its toolkit's folder.
    QStringList toolkitsOnPath() const;
    /// The one that the user works with: on PATH, in CUDA_HOME, or gpusetup's active one. May be empty.
    QString toolkit() const;
    const Record* activeInstall() const;
    /// Null if gpusetup did not put this there.
    const Record* ownerOf(const QString& path) const;
    QList<Gpu> cudaGpus() const;
    /// A fix for this folder, if it can be written.
    std::optional<Fix> fixIn(const QString& folder, Fix fix) const;
};

Findings driverFindings(const Patient& patient);
Findings environmentFindings(const Patient& patient);
Findings compilerFindings(const Patient& patient, const Cancellation& cancellation);
Findings libraryFindings(const Patient& patient, const Cancellation& cancellation);
Findings installFindings(const Patient& patient, const Cancellation& cancellation);

/// Empty if nvcc compiles with this host compiler, or with its default; otherwise what it said.
QString compilerFault(const QString& toolkit, const QString& compiler, const Cancellation& cancellation);
/// The first of this computer's compilers that nvcc accepts; empty if there is none.
QString workingCompiler(const QString& toolkit, const QString& systemRoot, const Cancellation& cancellation);

/// The interpreter that the user would get. May be empty.
QString usualPython(const Patient& patient);
/// What resources/probes/inspect_python.py reports. Throws if the interpreter does not run.
QJsonObject inspectPython(const QString& interpreter, const Cancellation& cancellation);
Findings pythonFindings(const Patient& patient, const QString& interpreter, const QJsonObject& facts);

} // namespace gpusetup

#pragma once

#include <QString>

/// What Linux's files tell of its kernels, their modules and Secure Boot.
namespace gpusetup {

/// The newest that is installed, which is what boot loaders start. Empty if there is none.
QString kernelThatBoots(const QString& systemRoot);
QString runningKernel(const QString& systemRoot);
bool hasNvidiaModule(const QString& systemRoot, const QString& kernel);
bool secureBootIsOn(const QString& systemRoot);

enum class Enrolment { Enrolled, Waiting, Missing };
/// Whether the firmware trusts this module-signing key, as mokutil tells.
Enrolment enrolmentOf(const QString& keyFile);
/// The blue screen, described.
QString enrolmentGuide();

} // namespace gpusetup

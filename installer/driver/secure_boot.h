#pragma once

#include <QString>

namespace gpusetup {

bool secureBootIsOn(const QString& systemRoot);

enum class Enrolment { Enrolled, Waiting, Missing };

/// Whether the firmware trusts this module-signing key, as mokutil tells.
Enrolment enrolmentOf(const QString& keyFile);

/// The blue screen, described.
QString enrolmentGuide();

/// Gives the one-time password; empty if the key is enrolled already.
QString requestEnrolment(const QString& keyFile);

} // namespace gpusetup

#pragma once

#include "plan/plan.h"
#include "source/download.h"

namespace gpusetup {

/// What uv is asked to resolve.
struct FrameworkOrder {
    QStringList requirements;
    /// NVIDIA's wheels as the planned CUDA release has them. They give way to the framework's own pins.
    QMap<QString, QString> preferredWheels;
    QList<QUrl> indexes; ///< the first that has a suitable version serves it
};

/// `index` is PyPI or the user's stand-in for it. If it has the exact build, no other index is asked.
FrameworkOrder orderFor(const SourceAccess& access, const QUrl& index, const FrameworkPlan& framework,
                        const QString& platform);

} // namespace gpusetup

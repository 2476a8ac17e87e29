#pragma once

#include <QString>

/// What Linux's files tell of its kernels and their modules.
namespace gpusetup {

/// The newest that is installed, which is what boot loaders start. Empty if there is none.
QString kernelThatBoots(const QString& systemRoot);
QString runningKernel(const QString& systemRoot);
bool hasNvidiaModule(const QString& systemRoot, const QString& kernel);

} // namespace gpusetup

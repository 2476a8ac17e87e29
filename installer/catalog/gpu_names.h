#pragma once

#include "catalog/catalog.h"
#include "probe/machine.h"

namespace gpusetup {

/// What a typed name, a PCI id or a line of lspci may mean: one GPU for each compute capability, oldest first.
/// Throws if it names no GPU.
QList<Gpu> gpusNamed(const QString& text, const Catalog& catalog);

} // namespace gpusetup

#pragma once

#include <QString>

namespace gpusetup {

/// The address of a proxy on loopback that passes requests on through libcurl. uv and the package managers know neither
/// Negotiate nor PAC scripts, and get both this way. It starts when first asked for, and takes only the password that
/// is in this address.
QString relayAddress();

} // namespace gpusetup

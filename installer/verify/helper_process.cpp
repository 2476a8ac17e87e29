#include "verify/helper_process.h"

#include "probe/helper.h"
#include "probe/nvml.h"
#include "verify/gpu_helper.h"

#include <QCoreApplication>

namespace gpusetup {

std::optional<int> runHelperIfAsked(int argc, char** argv) {
    if (argc < 4 || qstrcmp(argv[1], helperFlag) != 0) {
        return std::nullopt;
    }
    const QCoreApplication application(argc, argv);
    const QString systemRoot = QCoreApplication::arguments().at(2);
    const QStringList arguments = QCoreApplication::arguments().mid(3);
    if (arguments[0] == "nvml") {
        printAnswer(readNvmlHere(systemRoot));
    } else if (arguments[0] == "devices") {
        printAnswer(listCudaDevicesHere(systemRoot));
    } else {
        printAnswer(computeHere(systemRoot, arguments.value(1), arguments.value(2).toInt(), arguments.value(3)));
    }
    return 0;
}

} // namespace gpusetup

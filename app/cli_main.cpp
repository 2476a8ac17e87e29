#include "cli/commands.h"
#include "verify/verify.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    if (const std::optional<int> code = gpusetup::runHelperIfAsked(argc, argv)) {
        return *code;
    }
    const QCoreApplication application(argc, argv);
    return gpusetup::cli::runCommandLine(QCoreApplication::arguments().mid(1));
}

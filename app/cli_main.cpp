#include "cli/commands.h"
#include "flow/worker.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    if (const std::optional<int> code = gpusetup::serveIfAsked(argc, argv)) {
        return *code;
    }
    const QCoreApplication application(argc, argv);
    return gpusetup::cli::runCommandLine(QCoreApplication::arguments().mid(1));
}

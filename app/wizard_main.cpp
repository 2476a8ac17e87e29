#include "cli/commands.h"
#include "cli/options.h"
#include "cli/render.h"
#include "cli/terminal.h"
#include "flow/worker.h"
#include "platform/system.h"
#include "setup_wizard.h"
#include "uninstall_dialog.h"

#include <QApplication>
#include <QMessageBox>

using namespace gpusetup;

namespace {

/// The options of `gpusetup install` are the wizard's starting values.
int runWizard(const QStringList& words) {
    const cli::Arguments arguments(
        "install", words,
        {cli::wantOptions(), cli::whatIfOptions(), cli::whereOptions(), cli::fromOptions(), cli::commonOptions()}, 0);
    if (arguments.has("help")) {
        cli::printOut(QApplication::translate(
                          "main", "gpusetup-wizard takes the options of gpusetup plan as its starting values.") +
                      '\n');
        return 0;
    }
    wizard::Session session{{.prompt = platform::Prompt::Window},
                            Catalog::load(arguments.value("catalog")),
                            arguments.request(),
                            arguments.whatIf()};
    wizard::SetupWizard window(session);
    window.show();
    QApplication::exec();
    return platform::exitCodeFor(window.outcome());
}

} // namespace

int main(int argc, char** argv) {
    if (const std::optional<int> code = serveIfAsked(argc, argv)) {
        return *code;
    }
    // One file is enough on Windows: with a command, it is the command line.
    if (argc > 1 && argv[1][0] != '-') {
        const QStringList words = [&] {
            const QCoreApplication reader(argc, argv);
            return QCoreApplication::arguments().mid(1);
        }();
        if (words[0] == "uninstall" && words.size() == 2) {
            const QApplication application(argc, argv);
            return platform::exitCodeFor(wizard::askAndUninstall({.prompt = platform::Prompt::Window}, words[1]));
        }
        const QCoreApplication application(argc, argv);
        return cli::runCommandLine(words);
    }
    const QApplication application(argc, argv);
    try {
        return runWizard(QApplication::arguments().mid(1));
    } catch (const Error& error) {
        cli::printErr(cli::render(error));
        QMessageBox box(QMessageBox::Critical, "gpusetup", error.message() + "\n\n" + error.remedy());
        box.setTextFormat(Qt::PlainText);
        box.exec();
        return platform::exitCodeFor(error.outcome());
    }
}

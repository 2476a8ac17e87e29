#include "base/language.h"
#include "cli/commands.h"
#include "cli/render.h"
#include "cli/terminal.h"
#include "flow/worker.h"
#include "setup_wizard.h"
#include "theme.h"
#include "uninstall_dialog.h"

#include <QApplication>
#include <QMessageBox>

using namespace gpusetup;

namespace {

/// The options of `gpusetup plan` are the wizard's starting values. Installed apps and the next login start it too.
Outcome runWizard(const QStringList& words) {
    const Host host{.prompt = platform::Prompt::Window};
    if (words.value(0) == "uninstall") {
        return wizard::askAndUninstall(host, words.value(1));
    }
    const cli::Arguments arguments("plan", words, cli::planningOptions() << cli::commonOptions(), 1);
    wizard::Session session{host, Catalog::load(arguments.value("catalog")), arguments.request(), arguments.whatIf()};
    wizard::SetupWizard window(session);
    window.show();
    if (words.value(0) == "resume") {
        window.jumpTo(wizard::Manage);
    }
    QApplication::exec();
    session.task.stop();
    return window.outcome();
}

/// One file is enough on Windows: with a command, the wizard is the command line.
bool wantsWindow(int argc, char** argv) {
    const QByteArray first = argc > 1 ? argv[1] : "-";
    return (first.startsWith('-') && first != "--help" && first != "--version") || (first == "resume" && argc == 2) ||
           (first == "uninstall" && argc == 3);
}

} // namespace

int main(int argc, char** argv) {
    if (const std::optional<int> code = serveIfAsked(argc, argv)) {
        return *code;
    }
    if (!wantsWindow(argc, argv)) {
        const QCoreApplication application(argc, argv);
        return cli::runCommandLine(QCoreApplication::arguments().mid(1));
    }
    const QApplication application(argc, argv);
    useLanguage(systemLanguage());
    wizard::applyTheme(wizard::systemIsDark());
    try {
        return platform::exitCodeFor(runWizard(QApplication::arguments().mid(1)));
    } catch (const Error& error) {
        cli::printErr(cli::render(error));
        QMessageBox box(QMessageBox::Critical, "gpusetup", error.message() + "\n\n" + error.remedy());
        box.setTextFormat(Qt::PlainText);
        box.exec();
        return platform::exitCodeFor(error.outcome());
    }
}

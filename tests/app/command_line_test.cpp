#include "cli/terminal.h"
#include "support/releases.h"

using namespace gpusetup;
using namespace gpusetup::test;

class CommandLineTest : public QObject {
    Q_OBJECT

  private slots:
    void theRealProgramKeepsTheContract() {
        const Sandbox box;
        QProcess process;
        process.start(built(platform::programFileName("gpusetup")),
                      {"plan", "--gpu", "t4", "--driver", "580", "--json"});
        const Run run = finish(process);
        QCOMPARE(run["schema"], 1);
        QCOMPARE(run["ok"], true);
        for (const char* path :
             {"backend", "gpus.0.vendor", "gpus.0.name", "gpus.0.pci_id", "gpus.0.compute_capability", "driver.action",
              "driver.version", "cuda.version", "cudnn.version", "framework.name", "framework.version",
              "framework.build", "framework.python", "reasons.0"}) {
            QVERIFY2(run[path].isString(), path);
        }
    }

    void badUsageIsAnErrorObject() {
        const Sandbox box;
        for (const QStringList& words : QList<QStringList>{{"instal"},
                                                           {"plan", "--cdua", "12"},
                                                           {"plan", "--gpu", "RTX", "3080"},
                                                           {"plan", "--os", "mac"},
                                                           {"plan", "--keep-driver", "--update-driver"},
                                                           {"plan", "--torch", "2", "--jax", "latest"},
                                                           {"install", "--prefix", ""},
                                                           {"uninstall"}}) {
            const Run run = box.run(words);
            QCOMPARE(run.code, 2);
            QCOMPARE(run["ok"], false);
            QCOMPARE(run.error(), "usage");
            QVERIFY(!run.text("error.message").isEmpty() && !run.text("error.remedy").isEmpty());
        }
    }

    void everyCommandHasHelpWithExamples() {
        const Sandbox box;
        for (const char* command :
             {"detect", "plan", "install", "verify", "list", "use", "env", "uninstall", "cache"}) {
            VERIFY_HAS(finish(*box.start({command, "--help"})).output, "Examples");
        }
    }

    void withoutATerminalItFailsRatherThanWaits() {
        const MirrorSandbox box;
        const Snapshot before = box.snapshot();
        for (const char* flag : {"--yes", "--accept-license"}) {
            QStringList command = box.install();
            command.removeAll(flag);
            const Run run = box.run(command);
            QCOMPARE(run.code, 2);
            VERIFY_HAS(run.text("error.remedy"), flag);
            QCOMPARE(box.changesSince(before), "");
        }
    }

    void passwordsReachNeitherOutputNorLog() {
        const MirrorSandbox box;
        const Run run = box.run(box.install({"--mirror", "http://me:hunter2@127.0.0.1:1/"}));
        QCOMPARE(run.error(), "host-unreachable");
        QVERIFY(!(run.output + run.errors + readFile(box.folders().state + "/gpusetup.log")).contains("hunter2"));
    }

    void theProgressBarFitsTheTerminal() {
        Progress progress;
        progress.expect(Part::Toolkit, 1000);
        progress.addFetched(Part::Toolkit, 1000);
        progress.describe(Part::Toolkit, QString(200, 'x'));
        const QString line = cli::progressLine(progress.snapshot(), 60);
        QCOMPARE(line.size(), 59);
        VERIFY_HAS(line, "75%");
    }
};

SUITE(CommandLineTest);
#include "command_line_test.moc"

#include "cli/progress_display.h"
#include "platform/process.h"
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

    void typosGetASuggestion() {
        const Sandbox box;
        VERIFY_HAS(box.run({"isntall"}).text("error.remedy"), "\"install\"?");
        VERIFY_HAS(box.run({"plan", "--cdua", "12"}).text("error.remedy"), "\"--cuda\"?");
        QVERIFY(!box.run({"banana"}).text("error.remedy").contains('?'));
    }

    void anAnswerFileAsNotepadSavesItIsRead() {
        const Sandbox box;
        const auto planWith = [&](const QString& members, const QStringList& more = {}) {
            QStringEncoder utf16(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
            put(box.fixture("a.json"),
                utf16("{\"format\": 1, \"gpu\": [\"t4\"], \"driver\": \"580\",\r\n" + members + '}'));
            return box.run(QStringList{"plan", "--answers", box.fixture("a.json")} + more);
        };
        QCOMPARE(planWith("\"torch\": \"2.6\", \"keep-driver\": true")["framework.version"], "2.6.0");
        QCOMPARE(planWith("\"torch\": \"2.6\"", {"--torch", "2.5"})["framework.version"], "2.5.1");
        VERIFY_HAS(planWith("\"python\": 3.10").text("error.message"), "line 2: \"python\" must be text");
        VERIFY_HAS(planWith("\"torhc\": \"2\"").text("error.remedy"), "\"torch\"?");
    }

    void sentencesAreTranslatedButKeysAndLogsAreNot() {
        LINUX_ONLY("Windows takes its language from the user's settings.");
        const MirrorSandbox box;
        qputenv("LC_ALL", "de_DE.UTF-8");
        qputenv("LANGUAGE", "de");
        const Run run = box.run(box.install({"--cuda", "12.4"}));
        QCOMPARE(run.error(), "not-on-server");
        VERIFY_HAS(run.text("error.message"), "nicht gefunden");
        VERIFY_HAS(readFile(box.folders().state + "/gpusetup.log"), "redistrib_12.4.1.json was not found.");
    }

    void theShellsCompleteOptions() {
        LINUX_ONLY("These shells are Linux's.");
        const Sandbox box;
        for (const char* shell : {"bash", "zsh", "fish"}) {
            put(box.home(shell), box.run({"completions", shell}).text("script").toUtf8());
        }
        const auto printed = [&](const QString& shell, const QString& script) {
            return runProcess({.program = shell, .arguments = {"-c", script}, .workingFolder = box.home()}).output;
        };
        QCOMPARE(
            printed("bash", ". ./bash; COMP_WORDS=(gpusetup doctor --fi); COMP_CWORD=2; _gpusetup; echo $COMPREPLY"),
            "--fix\n");
        VERIFY_HAS(printed("fish", "source ./fish; complete -C 'gpusetup doctor --fi'"), "--fix");
        VERIFY_HAS(printed("zsh", "compadd() { echo $@; }; words=(gpusetup doctor) CURRENT=3 PREFIX=-; . ./zsh"),
                   "--fix");
        VERIFY_HAS(box.run({"manual"}).text("manual"), "\\-\\-cudnn\\-archive");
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

#include "platform/process.h"
#include "support/releases.h"

using namespace gpusetup;
using namespace gpusetup::test;

class ShellsTest : public QObject {
    Q_OBJECT

    static QString printed(const QString& program, const QStringList& arguments) {
        return runProcess({program, arguments}).output;
    }

  private slots:
    void initTestCase() { LINUX_ONLY("Windows keeps its environment in the registry."); }

    void everyShellGetsTheToolkit_data() {
        QTest::addColumn<QString>("shell");
        QTest::addColumn<QString>("mode");
        for (const QString row : {"bash -lc", "bash -ic", "dash -lc", "zsh -lc", "zsh -ic", "fish -lc", "fish -ic"}) {
            QTest::newRow(qPrintable(row)) << row.section(' ', 0, 0) << row.section(' ', 1);
        }
    }

    void everyShellGetsTheToolkit() {
        QFETCH(const QString, shell);
        QFETCH(const QString, mode);
        const MirrorSandbox box;
        if (QStandardPaths::findExecutable(shell).isEmpty()) {
            QSKIP("This shell is not installed.");
        }
        qputenv("XDG_DATA_HOME", box.home("d'a $(touch made) ta").toUtf8());
        const QString prefix = box.home("it's my cüda; & (more)");
        VERIFY_OK(box.run(box.install({"--prefix", prefix})));
        const QString seen =
            printed(shell, {mode, "command -v nvcc; printenv CUDA_HOME CUDA_PATH CUDNN_PATH LD_LIBRARY_PATH"});
        VERIFY_HAS(seen, QString("%1/bin/nvcc\n%1\n%1\n%1\n%1/lib64\n").arg(prefix));
        QVERIFY(!platform::exists("made"));
    }

    void startUpFilesComeBackByteForByte() {
        const MirrorSandbox box;
        put(box.home("dotfiles/bashrc"), "caf\xe9\r\nno final newline");
        platform::makeLink("dotfiles/bashrc", box.home(".bashrc"));
        put(box.home(".profile"), "read only\n");
        platform::setMode(box.home(".profile"), 0444);
        put(box.home(".bash_profile"), "");
        platform::makeLink("absent", box.home(".zshrc"));
        const Snapshot before = box.snapshot();
        const Run run = box.run(box.install());
        VERIFY_HAS(run.text("warnings.0"), ".profile was left alone");
        VERIFY_HAS(readFile(box.home("dotfiles/bashrc")), "newline\nif ");
        QCOMPARE(platform::linkTarget(box.home(".bashrc")), "dotfiles/bashrc");
        VERIFY_OK(box.run({"uninstall", run.text("id"), "--yes"}));
        QCOMPARE(box.changesSince(before), "");
    }

    void laterEditsAreKept() {
        const MirrorSandbox box;
        put(box.home(".bashrc"), "before");
        VERIFY_OK(box.run(box.install()));
        for (const char* name : {".bashrc", ".profile"}) {
            put(box.home(name), "top\n" + readFile(box.home(name)) + "after\n");
        }
        VERIFY_OK(box.run({"uninstall", "cuda-13.0", "--yes"}));
        QCOMPARE(readFile(box.home(".bashrc")), "top\nbefore\nafter\n");
        QCOMPARE(readFile(box.home(".profile")), "top\nafter\n");
    }

    void envSwitchesOneShellAndLeavesNoTraceOfTheOther() {
        const MirrorSandbox box;
        const QString older = box.run(box.install({"--cuda", "12.6", "--no-library-path"})).text("prefix");
        VERIFY_OK(box.run(box.install()));
        const QString script =
            box.run({"env"}).text("script") + box.run({"env", "cuda-12.6"}).text("script").repeated(2);
        QCOMPARE(printed("sh", {"-euc", script + "echo \"$PATH ${LD_LIBRARY_PATH-unset}\""}),
                 older + "/bin:" + qgetenv("PATH") + " unset\n");
    }

    void systemScopeUsesProfileDAndLeavesAForeignLink() {
        const MirrorSandbox box;
        const Run run = box.run(box.install({"--scope", "system"}));
        QCOMPARE(platform::linkTarget(box.root("usr/local/cuda")), box.root("usr/local/cuda-13.0"));
        VERIFY_HAS(readFile(box.root("etc/profile.d/gpusetup.sh")), "env.sh");
        QCOMPARE(namesIn(box.home()).filter("rc"), QStringList());
        VERIFY_OK(box.run({"uninstall", run.text("id"), "--yes"}));

        putForeignToolkit(box.root("usr/local/cuda-13.0"), "13.0.0");
        platform::makeLink("cuda-13.0", box.root("usr/local/cuda"));
        QCOMPARE(box.run(box.install({"--scope", "system"}))["prefix"], box.root("usr/local/cuda-13.0-2"));
        QCOMPARE(platform::linkTarget(box.root("usr/local/cuda")), "cuda-13.0");
    }
};

SUITE(ShellsTest);
#include "shells_test.moc"

#include "probe/toolkit.h"
#include "support/releases.h"

using namespace gpusetup;
using namespace gpusetup::test;

namespace {

struct Scene : MirrorSandbox {
    Scene() {
        putForeignToolkit(prefix, "12.6.3");
        Members old = cudnnFiles("8.9.7", 12) << Member{"include/cudnn_ops_infer.h", "only in 8"};
        for (Member& member : old) {
            member.path.replace("bin/x64", "bin").replace(QRegularExpression(onWindows ? "^$" : "^lib/"), "lib64/");
        }
        writeFolder(prefix, old);
    }

    Run add(const QString& archive) const {
        return run(installFor({"--cuda", "none", "--cudnn-archive", archive, "--prefix", prefix}));
    }
    QString archive(const QString& name, const Members& members) const {
        writeArchive(fixture(name), members);
        return fixture(name);
    }

    const QString prefix = home("their cuda");
};

Members debianPackage(const Scene& scene) {
    Members files = cudnnFiles("9.1.0", 12);
    for (Member& member : files) {
        member.path.replace("lib/", "usr/lib/x86_64-linux-gnu/")
            .replace("include/", "usr/include/x86_64-linux-gnu/")
            .replace(".h", "_v9.h");
    }
    return {{"debian-binary", "2.0\n"}, {"data.tar.xz", readFile(scene.archive("data.tar.xz", files))}};
}

QString download(const Scene& scene, const QString& form) {
    const Members files = cudnnFiles("9.1.0", 12);
    if (form == "folder") {
        writeFolder(scene.fixture("unpacked"), below("cudnn", files));
        return scene.fixture("unpacked");
    }
    if (form == "renamed") {
        platform::move(scene.archive("a.tgz", below("cuda", files)), scene.fixture("cudnn (1).solitairetheme8"));
        return scene.fixture("cudnn (1).solitairetheme8");
    }
    if (form == "per CUDA") {
        Members both;
        for (const int major : {11, 12, 13}) {
            for (Member member : cudnnFiles("9.1.0", major)) {
                both << Member{member.path.insert(member.path.indexOf('/'), QString("/%1.8").arg(major)),
                               member.content, member.type};
            }
        }
        return scene.archive("both.tar.xz", both);
    }
    if (form == "repository.deb") {
        const Members pool{
            {"var/repo/libcudnn9-cuda-12_9.1.0_amd64.deb", readFile(scene.archive("inner.deb", debianPackage(scene)))}};
        return scene.archive(form,
                             {{"debian-binary", "2.0\n"}, {"data.tar.gz", readFile(scene.archive("pool.tgz", pool))}});
    }
    return scene.archive(form,
                         form.endsWith(".deb") ? debianPackage(scene) : below("cudnn-9.1.0.70_cuda12-archive", files));
}

} // namespace

class CudnnArchiveTest : public QObject {
    Q_OBJECT

  private slots:
    void everyFormGoesInAndTheOldOneComesBack_data() {
        QTest::addColumn<QString>("form");
        for (const char* form :
             {"a.tar.xz", "a.tgz", "a.zip", "a.deb", "repository.deb", "folder", "renamed", "per CUDA"}) {
            if (!onWindows || !QString(form).endsWith(".deb")) {
                QTest::newRow(form) << form;
            }
        }
    }

    void everyFormGoesInAndTheOldOneComesBack() {
        QFETCH(const QString, form);
        const Scene scene;
        const Snapshot before = scene.snapshot();
        const Run run = scene.add(download(scene, form));
        VERIFY_OK(run);
        QCOMPARE(run["plan.cudnn.version"], "9.1.0");
        QCOMPARE(cudnnVersionInHeaders(scene.prefix + "/include").text(), "9.1.0");
        QVERIFY(QFileInfo::exists(scene.prefix + "/include/cudnn.h"));
        QVERIFY(!platform::exists(scene.prefix + "/include/cudnn_ops_infer.h"));
        const QString library = onWindows ? scene.prefix + "/bin/cudnn64_9.dll" : libraryIn(scene.prefix, "cudnn");
        QVERIFY(readFile(library).endsWith(QByteArray(onWindows ? "_12.dll" : ".so.12") + '\0'));
        QCOMPARE(platform::exists(scene.prefix + "/bin/zlibwapi.dll"), onWindows);
        QVERIFY(onWindows || (QFileInfo(library).isSymLink() && QFileInfo(library).permission(QFile::ReadOther)));
        VERIFY_OK(scene.run({"uninstall", run.text("id"), "--yes"}));
        QCOMPARE(scene.changesSince(before), "");
    }

    void fromTheRedistTree() {
        const Scene scene;
        const Snapshot before = scene.snapshot();
        const Run run = scene.run(scene.install({"--cuda", "none", "--prefix", scene.prefix}));
        VERIFY_OK(run);
        QCOMPARE(cudnnVersionInHeaders(scene.prefix + "/include").text(), "9.19.0");
        VERIFY_OK(scene.run({"uninstall", run.text("id"), "--yes"}));
        QCOMPARE(scene.changesSince(before), "");
    }

    void wrongFilesAreRefusedByCause() {
        const Scene scene;
        const Snapshot before = scene.snapshot();
        Members otherCpu = cudnnFiles("9.1.0", 12);
        QByteArray& code = otherCpu[0].content;
        code.replace(onWindows ? code.indexOf(QByteArray("PE\0\0", 4)) + 4 : 18, 2,
                     onWindows ? QByteArray("\x64\xaa") : QByteArray("\x15\0", 2));
        put(scene.fixture("cut.tar.xz"), readFile(download(scene, "a.tar.xz")).chopped(2000));
        put(scene.fixture("login.tgz"), "\xef\xbb\xbf\n<!DOCTYPE html><html><title>Log in</title>");
        put(scene.fixture("notes.zip"), "some text");
        const QMap<QString, QString> causes{{"other-os", scene.archive("os.zip", cudnnFiles("9.1.0", 12, !onWindows))},
                                            {"other-cpu", scene.archive("cpu.tgz", otherCpu)},
                                            {"other-cuda", scene.archive("cudnn_cuda12.tgz", cudnnFiles("9.1.0", 11))},
                                            {"not-cudnn", scene.archive("photos.zip", {{"a.jpg", "x"}})},
                                            {"unsafe", scene.archive("out.tgz", {{"../libcudnn.so", "x"}})},
                                            {"cut", scene.fixture("cut.tar.xz")},
                                            {"web-page", scene.fixture("login.tgz")},
                                            {"not-an-archive", scene.fixture("notes.zip")}};
        for (const QString& cause : causes.keys()) {
            const Run run = scene.add(causes[cause]);
            QCOMPARE(run.text("error.cause"), cause);
            QCOMPARE(run.code, 2);
            QCOMPARE(scene.changesSince(before), "");
        }
    }

    void nestingIsLimited() {
        const Scene scene;
        QString archive = download(scene, "a.tgz");
        for (int level = 0; level < 5; ++level) {
            archive = scene.archive(QString("%1.tgz").arg(level), {{"data.tar.gz", readFile(archive)}});
        }
        QCOMPARE(scene.add(archive).text("error.cause"), "unsafe");
    }
};

SUITE(CudnnArchiveTest);
#include "cudnn_archive_test.moc"

#include "platform/sha256.h"
#include "support/archives.h"
#include "support/sandbox.h"
#include "unpack/extract.h"

using namespace gpusetup;
using namespace gpusetup::test;
using Type = Member::Type;

class ExtractTest : public QObject {
    Q_OBJECT

    /// The error's code, with whatever was written outside staging.
    static QString unpack(const Members& members, const QString& ending = ".tar", const ArchiveLimits& limits = {}) {
        const Sandbox box;
        const Snapshot before = box.snapshot();
        writeArchive(box.fixture("a" + ending), members);
        StagedTree tree(box.home("staging"));
        const QString error =
            errorOf([&] { extract(box.fixture("a" + ending), tree, {.limits = limits}, Cancellation()); });
        removeTree(tree.root());
        return error + box.changesSince(before);
    }

  private slots:
    void everyFormatIsHashedWhileItIsWritten() {
        const Sandbox box;
        for (const QString ending : {".tar.xz", ".tgz", ".zip", ".whl"}) {
            writeArchive(box.fixture("a" + ending),
                         {{"bin/tool", noise(700'000), Type::File, 0700}, {"./include/a.h", ""}});
            StagedTree tree(box.home(ending));
            extract(box.fixture("a" + ending), tree, {}, Cancellation());
            QCOMPARE(tree.inventory().keys().join(' '), "bin bin/tool include include/a.h");
            QCOMPARE(readFile(tree.root() + "/bin/tool"), noise(700'000));
            QCOMPARE(tree.inventory()["bin/tool"].sha256, sha256Of(noise(700'000)));
        }
    }

    void linksStayAndSetUidGoes() {
        LINUX_ONLY("Windows has neither.");
        const Sandbox box;
        writeArchive(box.fixture("a.tar"), {{"lib/a.so.1", "code", Type::File, 06700},
                                            {"lib/a.so", "a.so.1", Type::Link},
                                            {"copy", "lib/a.so.1", Type::HardLink}});
        StagedTree tree(box.home("staging"));
        extract(box.fixture("a.tar"), tree, {}, Cancellation());
        QCOMPARE(platform::linkTarget(box.home("staging/lib/a.so")), "a.so.1");
        QCOMPARE(readFile(box.home("staging/copy")), "code");
        QCOMPARE(static_cast<int>(std::filesystem::status(box.home("staging/lib/a.so.1").toStdString()).permissions()),
                 0755);
    }

    void nothingLeadsOutOfStaging() {
        for (const Members& members : QList<Members>{{{"../out", "x"}},
                                                     {{"a/../../out", "x"}},
                                                     {{"/out", "x"}},
                                                     {{"C:/out", "x"}},
                                                     {{"..\\out", "x"}},
                                                     {{"link", "..", Type::Link}, {"link/out", "x"}},
                                                     {{"link", "/", Type::Link}},
                                                     {{"a/link", "../../out", Type::Link}},
                                                     {{"a/up", "..", Type::Link}, {"link", "a/up/..", Type::Link}},
                                                     {{"link", "a", Type::Link}, {"link/b", "x"}},
                                                     {{"hard", "../out", Type::HardLink}},
                                                     {{"hard", "absent", Type::HardLink}},
                                                     {{"null", {}, Type::Device}}}) {
            QVERIFY2(unpack(members) == "unsafe-archive", qPrintable(members[0].path + ' ' + members[0].content));
        }
        QCOMPARE(unpack({{"../out", "x"}}, ".zip"), "unsafe-archive");
    }

    void limitsGiveARefusal() {
        const Members three{{"a", QByteArray(100'000, 'a')}, {"b", "b"}, {"c/d/e", "c"}};
        QCOMPARE(unpack(three), "");
        QCOMPARE(unpack(three, ".tar", {.bytes = 100'001}), "unsafe-archive");
        QCOMPARE(unpack(three, ".tar", {.entries = 2}), "unsafe-archive");
        QCOMPARE(unpack(three, ".tar", {.depth = 2}), "unsafe-archive");
        QCOMPARE(unpack(three, ".tgz", {.ratioFromBytes = 1000}), "unsafe-archive");
    }

    void aCutArchiveIsNoticed() {
        const Sandbox box;
        for (const QString ending : {".tar", ".tar.xz", ".tgz", ".zip"}) {
            const QString path = box.fixture("a" + ending);
            writeArchive(path, {{"a", noise(100'000)}});
            QVERIFY(QFile::resize(path, 60'000));
            StagedTree tree(box.home(ending));
            QCOMPARE(errorOf([&] { extract(path, tree, {}, Cancellation()); }), "bad-archive");
        }
    }
};

SUITE(ExtractTest);
#include "extract_test.moc"

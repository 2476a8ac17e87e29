#include "flow/signed_installer.h"
#include "flow/worker.h"
#include "flow/worker_steps.h"
#include "platform/sha256.h"
#include "support/releases.h"

using namespace gpusetup;
using namespace gpusetup::test;

class WorkerTest : public QObject {
    Q_OBJECT

    static QString refusalOf(const Sandbox& box, const QJsonObject& step) {
        Progress progress;
        return errorOf([&] { performStep(box.host(), step, progress); });
    }

  private slots:
    void systemScopeGoesThroughTheWorker() {
        const MirrorSandbox box;
        box.dropRights(true);
        const Snapshot before = box.snapshot();
        const Run run = box.run(box.install({"--scope", "system"}));
        VERIFY_OK(run);
        QCOMPARE(run["prefix"], platform::defaultPrefix(box.host().folders(Scope::System), Version("13.0")));
        QCOMPARE(box.run({"verify"}).status("files"), "passed");
        QCOMPARE(box.run(box.install({"--scope", "system"}))["changed"], false);
        QCOMPARE(box.run({"uninstall", run.text("id"), "--yes"})["changed"], true);
        QCOMPARE(box.changesSince(before), "");
    }

    void aFrameworkAndALocalCudnnGoThroughItToo() {
        const MirrorSandbox box;
        writeIndex(box.fixture("index"));
        NEED_UV(box.fixture("index"));
        box.dropRights(true);
        writeArchive(box.fixture("cudnn.zip"), cudnnFiles("9.19.0", 13));
        const Run run = box.run(installFor({"--scope", "system", "--torch", "2.14.1", "--source", "pypi", "--index-url",
                                            box.fixture("index"), "--cudnn-archive", box.fixture("cudnn.zip")}));
        VERIFY_OK(run);
        QCOMPARE(run.status("torch-build"), "passed");
        QCOMPARE(run["plan.cudnn.version"], "9.19.0");
    }

    void refusedRightsChangeNothing() {
        const MirrorSandbox box;
        box.dropRights(false);
        const Snapshot before = box.snapshot();
        QCOMPARE(box.run(box.install({"--scope", "system"})).error(), "elevation-refused");
        QCOMPARE(box.changesSince(before), "");
    }

    void onlyValidTypedStepsAreTaken() {
        const Sandbox box;
        const Snapshot before = box.snapshot();
        QCOMPARE(refusalOf(box, {{"step", "run"}, {"command", "true"}}), "usage");
        QCOMPARE(refusalOf(box, steps::uninstall("cuda-13.0", false)), "usage");
        QCOMPARE(refusalOf(box, {{"step", "run-installer"}, {"kind", "other"}}), "usage");

        writeArchive(box.fixture("a.zip"), {{"a/bin/nvcc", "checked"}});
        const Download file{"cuda_nvcc",
                            {},
                            "13",
                            QUrl("https://host.example/a.zip"),
                            sha256OfFile(box.fixture("a.zip"), Cancellation()),
                            0,
                            Part::Toolkit,
                            Layout::Redist,
                            box.fixture("a.zip")};
        PinnedStack stack{.plan = {.backend = "cuda", .cuda = CudaPlan{Version("13.0.2")}}, .toolkit = {file}};
        writeArchive(box.fixture("a.zip"), {{"a/bin/nvcc", "swapped"}});
        QCOMPARE(refusalOf(box, steps::install(stack, {}, "key")), "hash-mismatch");
        stack.uv = file;
        QCOMPARE(refusalOf(box, steps::install(stack, {}, "key")), "usage");
        stack.toolkit[0].name = "../out";
        QCOMPARE(refusalOf(box, steps::install(stack, {}, "key")), "bad-input-file");
        QCOMPARE(box.changesSince(before), "");
    }

    void anInstallerRunsOnlyIfItIsSignedAndUnchanged() {
        const Sandbox box;
        putProgram(box.fixture("vc"));
        const QString path = box.fixture(platform::programFileName("vc"));
        QCOMPARE(refusalOf(box, steps::runInstaller("vc_runtime", path)), "bad-signature");

        Host trusting = box.host();
        trusting.signerOf = [](const QString&) { return "Microsoft Corporation"; };
        const SignedInstaller installer = Catalog::load().installers["vc_runtime"];
        Progress progress;
        const auto run = [&](const QString& hash) {
            return runSignedInstaller(trusting, installer, path, hash, progress);
        };
        const QString hash = sha256OfFile(path, Cancellation());
        QCOMPARE(errorOf([&] { run(sha256Of("other")); }), "hash-mismatch");
        QCOMPARE(run(hash), false);
        qputenv("STAND_IN_CODE", "5");
        QCOMPARE(errorOf([&] { run(hash); }), "installer-failed");
        QVERIFY(lacksVcRuntime(Catalog::load(), {.kind = OsKind::Windows, .vcRuntime = Version("14.29")}));
        QVERIFY(!lacksVcRuntime(Catalog::load(), {.kind = OsKind::Windows, .vcRuntime = Version("14.44")}));
    }
};

SUITE(WorkerTest);
#include "worker_test.moc"

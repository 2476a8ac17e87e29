#include "flow/manage.h"
#include "page.h"
#include "setup_wizard.h"
#include "support/releases.h"
#include "support/server.h"

#include <QtWidgets>

using namespace gpusetup;
using namespace gpusetup::test;
using namespace gpusetup::wizard;

namespace {

struct Scene : MirrorSandbox {
    explicit Scene(Server::Fault fault = {}) : server(fixture(""), std::move(fault)) {
        session.preset = {.framework = Want::nothing(), .scope = Scope::User, .mirror = server.url("mirror")};
    }

    template <class Widget = QAbstractButton> Widget* find(const char* name) { return window.findChild<Widget*>(name); }
    QString text(const char* name) { return find<QTextBrowser>(name)->toPlainText(); }
    bool reaches(PageId page) {
        return QTest::qWaitFor([&] { return window.currentId() == page && window.currentPage()->isComplete(); },
                               120'000);
    }
    /// Presses Next until this page is ready.
    bool goTo(PageId page) {
        window.show();
        while (window.currentId() < page && reaches(static_cast<PageId>(window.currentId()))) {
            window.button(window.currentPage()->isCommitPage() ? QWizard::CommitButton : QWizard::NextButton)->click();
        }
        return window.currentId() == page && (page >= Licences || reaches(page));
    }
    bool startInstalling() {
        goTo(Licences);
        const bool hadToAccept = !window.currentPage()->isComplete();
        find("accept")->click();
        return hadToAccept && goTo(Installing);
    }

    Server server;
    Session session{host(), Catalog::load(), {}, {}};
    SetupWizard window{session};
};

} // namespace

class WizardTest : public QObject {
    Q_OBJECT

  private slots:
    void aWholeInstall() {
        Scene scene;
        scene.addDriver("581.29", {"Tesla T4,1eb8,7.5"});
        writeIndex(scene.fixture("index"));
        const bool withTorch = addUv(scene.fixture("index")).isEmpty();
        if (withTorch) {
            scene.session.preset = {.framework = Want::prefix(Version("2.14.1")),
                                    .scope = Scope::User,
                                    .indexUrl = scene.server.url("index")};
        }
        const Snapshot before = scene.snapshot();
        QVERIFY(scene.goTo(Computer));
        VERIFY_HAS(scene.text("facts"), "Tesla T4");
        QVERIFY(scene.goTo(Review));
        VERIFY_HAS(scene.text("review"), "to download");
        QCOMPARE(scene.changesSince(before).remove(QRegularExpression(R"(\S*/lock)")), "");
        QVERIFY(scene.startInstalling() && scene.reaches(Result));
        QCOMPARE(scene.window.outcome(), Outcome::Done);
        VERIFY_HAS(scene.text("result"), "cuDNN on the GPU");
        VERIFY_HAS(scene.text("result"), "0 failed");
        QCOMPARE(listInstalls(scene.host()).found.value(0).record.python.has_value(), withTorch);
    }

    void withoutAGpuItOffersTheCpuBuildOrToPrepare() {
        Scene scene;
        scene.session.preset.framework = {};
        QVERIFY(scene.goTo(Choice));
        VERIFY_HAS(scene.find<QLabel>("outcome")->text(), "(cpu)");
        scene.window.back();
        scene.find("prepare")->click();
        QVERIFY(!scene.window.currentPage()->isComplete());
        scene.find<QComboBox>("gpu")->setCurrentText("RTX 4090");
        QVERIFY(scene.goTo(Choice));
        VERIFY_HAS(scene.find<QLabel>("outcome")->text(), "CUDA 13");
    }

    void theCustomPageSaysWhyAVersionCannotWork() {
        Scene scene;
        scene.addDriver("581.29", {"GeForce GTX 1080,1b80,6.1"});
        QVERIFY(scene.goTo(Choice));
        scene.find("custom")->click();
        QVERIFY(scene.goTo(Custom));
        const QComboBox* cuda = scene.find<QComboBox>("cuda");
        QTRY_VERIFY_WITH_TIMEOUT(cuda->count() > 10, 60'000);
        const auto isOffered = [&](const char* version) {
            return cuda->model()
                ->index(cuda->findText(version, Qt::MatchStartsWith), 0)
                .flags()
                .testFlag(Qt::ItemIsEnabled);
        };
        QVERIFY(isOffered("12.6") && !isOffered("13.0"));
        VERIFY_HAS(cuda->itemText(cuda->findText("13.0", Qt::MatchStartsWith)), "can't compile for");
    }

    void aPastedTutorialThatCannotWorkOffersTheNearest() {
        Scene scene;
        scene.addDriver("581.29", {"GeForce RTX 5090,2b85,12.0"});
        scene.session.preset.indexUrl = scene.server.url("index");
        scene.session.catalog.hosts["torch"] = scene.server.url("index");
        QVERIFY(scene.goTo(Choice));
        scene.find("tutorial")->click();
        scene.find<QPlainTextEdit>("tutorialText")->setPlainText("pip install torch==2.7.1+cu118");
        QVERIFY(!scene.window.currentPage()->isComplete());
        scene.find("takeNearest")->click();
        QCOMPARE(scene.window.currentId(), Review);
        QCOMPARE(scene.session.request.build, "cu128");
    }

    void aDroppedFileGoesIntoTheToolkit() {
        Scene scene;
        putForeignToolkit(scene.home("cuda"), "12.6.3");
        qputenv("CUDA_PATH", scene.home("cuda").toUtf8());
        writeArchive(scene.fixture("download.zip"), cudnnFiles("9.1.0", 12));
        QVERIFY(scene.goTo(Choice));
        QMimeData file;
        file.setUrls({QUrl::fromLocalFile(scene.fixture("download.zip"))});
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &file, Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &file, Qt::LeftButton, {});
        QApplication::sendEvent(scene.window.currentPage(), &enter);
        QApplication::sendEvent(scene.window.currentPage(), &drop);
        QVERIFY(scene.startInstalling() && scene.reaches(Result));
        QVERIFY2(QFileInfo::exists(libraryIn(scene.home("cuda"), "cudnn")), qPrintable(scene.text("result")));
    }

    void cancellingAsksAndPutsEverythingBack() {
        Scene scene([](const Exchange& exchange) {
            const bool stalls = exchange.path.contains("libcublas");
            if (stalls) {
                exchange.serve(1000);
                exchange.stall();
            }
            return stalls;
        });
        scene.addDriver("581.29", {"Tesla T4,1eb8,7.5"});
        const Snapshot before = scene.snapshot();
        QVERIFY(scene.startInstalling());
        QTRY_VERIFY_WITH_TIMEOUT(scene.find<QProgressBar>("overall")->value() > 0, 60'000);
        scene.window.close();
        QVERIFY(scene.window.isVisible());
        scene.find("stop")->click();
        QVERIFY(scene.reaches(Result));
        QCOMPARE(scene.window.outcome(), Outcome::Cancelled);
        QCOMPARE(scene.changesSince(before), "");
    }
};

SUITE(WizardTest);
#include "wizard_test.moc"

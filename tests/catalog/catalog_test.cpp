#include "catalog/gpu_ids.h"
#include "catalog/gpu_names.h"
#include "support/sandbox.h"

using namespace gpusetup;
using namespace gpusetup::test;

class CatalogTest : public QObject {
    Q_OBJECT

    const Catalog _catalog = Catalog::load();

  private slots:
    void names_data() {
        QTest::addColumn<QString>("capability");
        for (const auto& [name, capability] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"t4", "7.5"},
                 {"rtx3080", "8.6"},
                 {"1050ti 4 GB", "6.1"},
                 {"Nvidia RTX 4060 mobile", "8.9"},
                 {"GTX 580", "2.0"},
                 {"10DE:2684", "8.9"},
                 {"A100-SXM4-80GB", "8.0"},
                 {"RTX A4000", "8.6"},
                 {"RTX 4000 Ada", "8.9"},
                 {"Quadro RTX 4000", "7.5"},
                 {"B200", "10.0"},
                 {"titan v", "7.0"},
                 {"01:00.0 VGA compatible controller: NVIDIA Corporation TU116 [GeForce GTX 1660 SUPER] (rev a1)",
                  "7.5"}}) {
            QTest::newRow(name) << capability;
        }
    }

    void names() {
        QFETCH(const QString, capability);
        const QList<Gpu> found = gpusNamed(QTest::currentDataTag(), _catalog);
        QCOMPARE(found.size(), 1);
        QCOMPARE(found[0].capability.text(), capability);
    }

    void everyListedNameIsFoundAgain() {
        for (const QString& name : nvidiaProductNames(_catalog, Version("7.5"))) {
            QVERIFY2(errorOf([&] { gpusNamed(name, _catalog); }).isEmpty(), qPrintable(name));
        }
    }

    void aNameOfSeveralChipsGetsTheCandidates() {
        const Run run =
            Sandbox().run({"plan", "--gpu", "GT 730", "--driver", "none", "--os", "linux", "--torch", "none"});
        QCOMPARE(run.error(), "ambiguous-gpu");
        QVERIFY(run["error.candidates"].toArray().size() > 1);
    }

    void aNewerCatalogIsUsedAndABrokenOneNamed() {
        const Sandbox box;
        const QByteArray builtIn = readFile(":/catalog/catalog.json");
        const auto planWith = [&](const QByteArray& text) {
            put(box.fixture("catalog.json"), text);
            return box.run({"plan", "--gpu", "t4", "--catalog", box.fixture("catalog.json")});
        };
        QCOMPARE(planWith(QByteArray(builtIn).replace(_catalog.date.toString(Qt::ISODate).toUtf8(),
                                                      "2099-01-02"))["catalog_date"],
                 "2099-01-02");
        VERIFY_HAS(planWith(QByteArray(builtIn).replace("\"default_target\"", "\"x\"")).text("error.message"),
                   "default_target");
        VERIFY_HAS(planWith(QByteArray(builtIn).replace("\"format\": 1", "\"format\": 2")).text("error.message"),
                   "newer format");
        QCOMPARE(planWith(builtIn.left(5000)).code, 2);
    }
};

SUITE(CatalogTest);
#include "catalog_test.moc"

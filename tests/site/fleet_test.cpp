#include "support/releases.h"

using namespace gpusetup;
using namespace gpusetup::test;

namespace {

QByteArray report(const QString& gpu, const QString& driver) {
    return QJsonDocument(
               {{"os", "linux"},
                {"driver", driver.isEmpty() ? QJsonValue() : QJsonObject{{"version", driver}}},
                {"gpus", QJsonArray{QJsonObject{{"name", gpu}, {"pci_id", gpu == "old" ? "10de:1b80" : "10de:1eb8"}}}}})
        .toJson();
}

} // namespace

class FleetTest : public QObject {
    Q_OBJECT

  private slots:
    void computersAreGroupedByPlanAndByFault() {
        const Sandbox box;
        QStringEncoder utf16(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
        put(box.home("a.json"), report("T4", "580.95.05"));
        put(box.home("b.detect.json"), utf16(QString(report("T4", "580.65.06"))));
        put(box.home("b.verify.json"),
            R"({"checks": [{"id": "nvcc", "status": "failed", "detail": "no"}, {"id": "files", "status": "passed"}]})");
        put(box.home("lab/c/detect.json"), report("old", {}));
        put(box.home("d.json"), "{\"os\": ");
        const Run run = box.run({"fleet", box.home()});
        VERIFY_OK(run);
        QCOMPARE(run["count"], 4);
        QCOMPARE(run["plans.0.computers"], QJsonArray({"a", "b"}));
        VERIFY_HAS(run.text("plans.0.plan"), box.run({"plan", "--machine", box.home("a.json")}).text("cuda.version"));
        VERIFY_HAS(run.text("plans.1.plan"), "cu126");
        QCOMPARE(run["faults"].toArray().size(), 3);
        QCOMPARE(run.item("faults", "nvcc")["computers"], QJsonArray({"b"}));
        QCOMPARE(run.item("faults", "driver-missing")["computers"], QJsonArray({"lab/c"}));
        QCOMPARE(run.item("faults", "unreadable")["computers"], QJsonArray({"d"}));
        QCOMPARE(box.run({"fleet", box.fixture("bin")}).code, 2);
    }

    void textStaysTextInASpreadsheetAndOnAPage() {
        const Sandbox box;
        put(box.home("=1+1.json"), report("@<script>\"x\"", "550.120"));
        VERIFY_OK(box.run({"fleet", box.home(), "--csv", box.fixture("f.csv"), "--html", box.fixture("f.html")}));
        VERIFY_HAS(readFile(box.fixture("f.csv")), "\r\n\"'=1+1\",\"linux\",\"'@<script>\"\"x\"\"\",\"'550.120\",");
        VERIFY_HAS(readFile(box.fixture("f.html")), "@&lt;script&gt;");
        QVERIFY(!readFile(box.fixture("f.html")).contains("<script"));
    }
};

SUITE(FleetTest);
#include "fleet_test.moc"

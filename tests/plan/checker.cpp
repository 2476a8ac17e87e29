#include "plan/checker.h"

#include <QJsonArray>
#include <QVersionNumber>

namespace gpusetup::test {
namespace {

using Number = QVersionNumber;

Number number(const QJsonValue& text) {
    return Number::fromString(text.toString()).normalized();
}

Number seriesOf(const QJsonValue& text) {
    return Number(number(text).majorVersion(), number(text).minorVersion()).normalized();
}

bool covers(const QJsonValue& targets, const Number& gpu) {
    return std::ranges::any_of(targets.toString().split(' '), [&](const QString& target) {
        return number(target).majorVersion() == gpu.majorVersion() && number(target) <= gpu;
    });
}

class Judge {
  public:
    Judge(const QJsonObject& catalog, const Circumstances& computer, const QJsonObject& plan)
        : _catalog(catalog), _computer(computer), _plan(plan), _side(computer.os == "linux" ? "linux" : "windows") {
        const QString version = plan["driver"]["version"].toString();
        _driver = number(plan["driver"]["action"] == "keep" ? version : version + ".999");
        for (const QJsonValue gpu : plan["gpus"].toArray()) {
            _gpus += gpu["used"].toBool() ? QList{number(gpu["compute_capability"])} : QList<Number>();
        }
    }

    QString driverFault() const {
        const bool keeps = _plan["driver"]["action"] == "keep";
        if (_gpus.isEmpty() || (keeps ? _plan["driver"]["version"] != _computer.driver : _computer.os == "wsl")) {
            return "no GPU in use, or the wrong driver is kept or changed";
        }
        const int branch = _driver.majorVersion();
        for (const Number& gpu : _gpus) {
            // Windows numbers a branch's releases up to the next branch.
            const bool dropped = (gpu < Number(3) && branch >= 396) || (gpu < Number(5) && branch >= 495) ||
                                 (gpu < Number(7, 5) && branch >= 590);
            const bool tooEarly = (gpu >= Number(7, 5) && branch < 410) || (gpu >= Number(8) && branch < 450) ||
                                  (gpu >= Number(8, 9) && branch < 520) || (gpu >= Number(10) && branch < 570);
            const QString needed = gpu >= Number(10) ? "open" : "proprietary";
            const bool flavoured = !keeps && _computer.os == "linux" && (gpu >= Number(10) || gpu < Number(7, 5));
            if (dropped || tooEarly || (flavoured && _plan["driver"]["module"] != needed)) {
                return "rule 1";
            }
        }
        return {};
    }

    bool meetsFloorOf(const QJsonValue& cuda) const {
        static const QMap<int, int> floors{{9, 384}, {10, 410}, {11, 450}, {12, 525}, {13, 580}};
        return _driver.majorVersion() >= floors.value(number(cuda).majorVersion()) &&
               _driver >= number(series(cuda)["floor"][_side]);
    }

    bool cudnnRuns(const Number& cudnn, const QJsonValue& cuda) const {
        for (const Number& gpu : _gpus) {
            for (const QJsonValue floor : _catalog["cudnn_floors"].toArray()) {
                const bool applies = cudnn >= number(floor["from"]) && number(floor["cuda"]).isPrefixOf(number(cuda));
                if (applies && (gpu < number(floor["capability"]) || _driver < number(floor["driver"][_side]))) {
                    return false;
                }
            }
            for (const QJsonValue needs : _catalog["cudnn_for_gpus"].toArray()) {
                if (gpu >= number(needs["capability"]) &&
                    (cudnn < number(needs["cudnn"]) || number(cuda) < number(needs["cuda"]) ||
                     _driver < number(needs["driver"][_side]))) {
                    return false;
                }
            }
        }
        return true;
    }

    QString toolkitFault() const {
        const QJsonValue cuda = _plan["cuda"]["version"];
        if (!meetsFloorOf(cuda)) {
            return "rule 2, toolkit";
        }
        if (!series(cuda)["platforms"].toString().contains(_computer.platform) ||
            !std::ranges::all_of(_gpus, [&](const Number& gpu) { return covers(series(cuda)["targets"], gpu); })) {
            return "rule 3, toolkit";
        }
        const QString cudnn = _plan["cudnn"]["version"].toString();
        bool exists = cudnn.isEmpty();
        for (const QJsonValue release : _catalog["cudnn"].toArray()) {
            for (const QString& builtFor :
                 release["cuda"][_computer.platform].toString().split(' ', Qt::SkipEmptyParts)) {
                exists = exists || ((release["version"].toString() + '.').startsWith(cudnn + '.') &&
                                    cuda.toString().startsWith(builtFor + '.'));
            }
        }
        return exists && (cudnn.isEmpty() || cudnnRuns(number(cudnn), cuda)) ? "" : "rule 3, cuDNN";
    }

    QString buildFault(const QJsonValue& build, bool mayUsePtx) const {
        if (build["platform"] != _computer.platform ||
            (!_computer.glibc.isEmpty() && number(_computer.glibc) < number(build["glibc"]))) {
            return "rule 6";
        }
        if (!meetsFloorOf(build["cuda"])) {
            return "rule 2, framework";
        }
        for (const Number& gpu : _gpus) {
            const bool compiled = build["min_capability"].isString() && gpu >= number(build["min_capability"]);
            const bool fromPtx = mayUsePtx && build["ptx"].isString() && number(build["ptx"]) <= gpu &&
                                 _driver >= number(series(build["cuda"])["full"][_side]);
            if (!compiled && !fromPtx && !covers(build["targets"], gpu)) {
                return "rule 4";
            }
        }
        return !build["cudnn"].isString() || cudnnRuns(number(build["cudnn"]), build["cuda"]) ? ""
                                                                                              : "rule 3, bundled cuDNN";
    }

    QString frameworkFault() const {
        const QJsonValue chosen = _plan["framework"];
        for (const QJsonValue release : _catalog["frameworks"][chosen["name"].toString()].toArray()) {
            for (const QJsonValue build :
                 release["version"] == chosen["version"] ? release["builds"].toArray() : QJsonArray()) {
                if (build["name"] != chosen["build"] || build["platform"] != _computer.platform) {
                    continue;
                }
                const QStringList pythons = build["python"].toString().split(' ');
                if (seriesOf(chosen["python"]) < number(pythons[0]) ||
                    seriesOf(chosen["python"]) > number(pythons[1])) {
                    return "rule 6, Python";
                }
                if (_plan["cuda"].isObject() &&
                    number(_plan["cuda"]["version"]).majorVersion() != number(build["cuda"]).majorVersion()) {
                    return "rule 5";
                }
                return buildFault(build, chosen["ptx_only"].toBool() && !_plan["warnings"].toArray().isEmpty());
            }
        }
        return "rule 6, no such build";
    }

  private:
    QJsonValue series(const QJsonValue& cuda) const {
        for (const QJsonValue entry : _catalog["cuda"].toArray()) {
            if (number(entry["series"]) == seriesOf(cuda)) {
                return entry;
            }
        }
        return {};
    }

    const QJsonObject& _catalog;
    const Circumstances& _computer;
    const QJsonObject& _plan;
    QString _side;
    Number _driver;
    QList<Number> _gpus;
};

} // namespace

QString brokenRule(const QJsonObject& catalog, const Circumstances& computer, const QJsonObject& plan) {
    if (plan["backend"] != "cuda") {
        return plan["cuda"].isNull() && !plan["framework"]["build"].toString().startsWith("cu") ? ""
                                                                                                : "CUDA without a GPU";
    }
    const Judge judge(catalog, computer, plan);
    return judge.driverFault() + (plan["cuda"].isObject() ? judge.toolkitFault() : "") +
           (plan["framework"].isObject() ? judge.frameworkFault() : "");
}

QString newestTorchThatRuns(const QJsonObject& catalog, const Circumstances& computer, const QJsonObject& plan) {
    const Judge judge(catalog, computer, plan);
    QString newest;
    for (const QJsonValue release : catalog["frameworks"]["torch"].toArray()) {
        for (const QJsonValue build : release["builds"].toArray()) {
            newest = build["cuda"].isString() && judge.buildFault(build, false).isEmpty()
                         ? release["version"].toString()
                         : newest;
        }
    }
    return newest;
}

} // namespace gpusetup::test

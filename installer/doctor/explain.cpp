#include "doctor/explain.h"

#include "base/json.h"
#include "base/text.h"
#include "platform/tree.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace gpusetup {
namespace {

/// Terminals wrap in the middle of a word, so all white space goes, from the text and from the patterns alike.
QString squeezed(QString text) {
    static const QRegularExpression colours(R"((\x1b|\\x1b|\\033|\\u001b|\x{2190})\[[0-9;?]*[A-Za-z])");
    static const QRegularExpression quotes(R"(["`\x{2018}-\x{201e}\x{ab}\x{bb}])");
    text = text.remove(colours).normalized(QString::NormalizationForm_KC).replace(quotes, "'").toLower();
    return text.removeIf([](QChar character) {
        return character.isSpace() || character.isNull() || character.row() == 0x25;
    }); // box drawing
}

Version capabilityOf(QString digits) {
    digits.remove('.');
    return Version(digits.insert(digits.size() - 1, '.'));
}

QString toolkitsFor(const Version& capability, const Catalog& catalog) {
    QList<Version> series;
    for (const CudaRelease& release : catalog.cuda) {
        series += release.targets.contains(capability) ? QList{release.series} : QList<Version>();
    }
    return series.isEmpty() ? QString()
                            : Tr::tr("CUDA %1 to %2 can compile for compute capability %3.")
                                  .arg(series.first().text(), series.last().text(), capability.text());
}

QString torchFor(const Version& capability, const Catalog& catalog) {
    QStringList builds;
    for (const FrameworkBuild& build : catalog.frameworks["torch"]) {
        builds += holdsCodeFor(build.targets, capability) && build.platform.endsWith("x86_64")
                      ? QStringList{build.version.text() + '+' + build.name}
                      : QStringList();
    }
    return builds.isEmpty()
               ? QString()
               : Tr::tr("For compute capability %1, the first PyTorch build with code is %2, and the newest %3.")
                     .arg(capability.text(), builds.first(), builds.last());
}

/// What the numbers in the message add.
QString detailOf(const QJsonValue& pattern, const QRegularExpressionMatch& match, const Catalog& catalog) {
    const QString number = pattern["number"].toString();
    if (number == "target" || number == "capability") {
        return (number == "target" ? toolkitsFor : torchFor)(capabilityOf(match.captured(1)), catalog);
    }
    QString detail = dataText(pattern["detail"].toString());
    if (number == "cuda") {
        return detail.arg(
            QString("%1.%2").arg(match.captured(1).toInt() / 1000).arg(match.captured(1).toInt() % 1000 / 10));
    }
    return detail.replace("%1", match.captured(1)).replace("%2", match.captured(2));
}

Explanation bestMatch(const QJsonValue& rule, const QString& text, const Catalog& catalog) {
    Explanation best{rule["id"].toString(), dataText(rule["cause"].toString()), dataText(rule["remedy"].toString())};
    QString detail;
    for (const QJsonValue pattern : rule["patterns"].toArray()) {
        const QRegularExpressionMatch match = QRegularExpression(pattern["match"].toString().remove(' ')).match(text);
        if (match.hasMatch()) {
            best.score = std::max(best.score, pattern["weight"].toInt());
            detail = detail.isEmpty() ? detailOf(pattern, match, catalog) : detail;
        }
    }
    best.cause = (best.cause + ' ' + detail).trimmed();
    return best;
}

} // namespace

QList<Explanation> explain(const QString& text, const Catalog& catalog, const std::function<Findings()>& findings) {
    constexpr int seenHere = 15;
    const QString plain = squeezed(text);
    std::optional<Findings> here;
    QList<Explanation> matches;
    const QJsonDocument rules = QJsonDocument::fromJson(readFile(":/catalog/explanations.json"));
    for (const QJsonValue rule : rules["rules"].toArray()) {
        Explanation match = bestMatch(rule, plain, catalog);
        if (match.score == 0) {
            continue;
        }
        here = here ? here : findings();
        const QStringList related = stringsOf(rule["findings"]) << match.id;
        const auto finding =
            std::ranges::find_if(*here, [&](const Finding& found) { return related.contains(found.id); });
        if (finding != here->end()) {
            match = {match.id, match.cause + ' ' + Tr::tr("On this computer: %1").arg(finding->message),
                     finding->remedy, match.score + seenHere};
        }
        matches << match;
    }
    std::ranges::stable_sort(matches, std::greater{}, &Explanation::score);
    return matches;
}

} // namespace gpusetup

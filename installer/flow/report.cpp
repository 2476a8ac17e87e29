#include "flow/report.h"

#include "base/text.h"
#include "flow/summaries.h"
#include "platform/tree.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>

namespace gpusetup {
namespace {

QString anonymous(QString text) {
    static const QRegularExpression homes(R"((/home/|[/\\]Users[/\\])[^/\\:;,\n]+)",
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression secrets(R"(((?:token|password|secret|key)\w*=)[^\s&]+)",
                                            QRegularExpression::CaseInsensitiveOption);
    const QString home = QDir::homePath();
    if (home.size() > 3) {
        text.replace(home, "~", platform::pathCase).replace(QDir::toNativeSeparators(home), "~", platform::pathCase);
    }
    text = withoutSecrets(text).replace(homes, "\\1USER").replace(secrets, "\\1…");
    for (const QString& name :
         {qEnvironmentVariable("USER"), qEnvironmentVariable("USERNAME"), qEnvironmentVariable("SUDO_USER")}) {
        if (!name.isEmpty() && name != "user") {
            text.replace(QRegularExpression("\\b" + QRegularExpression::escape(name) + "\\b",
                                            QRegularExpression::UseUnicodePropertiesOption),
                         "USER");
        }
    }
    return text.toHtmlEscaped();
}

QString row(const QStringList& cells) {
    QString html = "<tr><th>" + anonymous(cells.first());
    for (const QString& cell : cells.mid(1)) {
        html += "<td>" + anonymous(cell);
    }
    return html + '\n';
}

QString heading(const QString& text) {
    return "<h2>" + anonymous(text) + "</h2>\n";
}

} // namespace

QByteArray reportPage(const Diagnosis& diagnosis) {
    QString html =
        "<!DOCTYPE html>\n<meta charset=\"utf-8\">\n<title>gpusetup doctor</title>\n<style>"
        ":root{color-scheme:light dark}body{font:15px/1.5 sans-serif;max-width:60em;margin:2em auto;padding:0 1em}"
        "th,td{text-align:left;vertical-align:top;padding:.2em 1em .2em 0;white-space:pre-line}</style>\n"
        "<h1>gpusetup doctor</h1>\n<p>gpusetup " GPUSETUP_VERSION ", " +
        QDateTime::currentDateTimeUtc().toString(Qt::ISODate) + "</p>\n";
    html += diagnosis.findings.isEmpty() ? heading(Tr::tr("Nothing is wrong.")) : QString();
    for (const Finding& finding : diagnosis.findings) {
        html += heading(severityText(finding.severity) + ": " + finding.id) + "<table>" +
                row({Tr::tr("Cause"), finding.message}) + row({Tr::tr("Evidence"), finding.evidence}) +
                row({Tr::tr("Remedy"), finding.remedy}) + "</table>\n";
    }
    html += heading(Tr::tr("The three CUDA versions")) + "<table>";
    for (const CudaVersion& version : diagnosis.versions) {
        html +=
            row({version.title, version.version.isEmpty() ? Tr::tr("none") : version.version.text(), version.meaning});
    }
    html += "</table>\n" + heading(Tr::tr("This computer")) + "<table>";
    for (const PlanRow& fact : rowsOf(diagnosis.machine)) {
        html += row({fact.part, fact.choice});
    }
    return (html + "</table>\n").toUtf8();
}

} // namespace gpusetup

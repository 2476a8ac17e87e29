#include "doctor/finding.h"

#include "base/json.h"
#include "base/text.h"

namespace gpusetup {

QJsonObject toJson(const Finding& finding) {
    static const QStringList names{"error", "warning", "info"};
    return {{"id", finding.id},
            {"severity", names.at(static_cast<int>(finding.severity))},
            {"message", finding.message},
            {"evidence", finding.evidence},
            {"remedy", finding.remedy},
            {"fixable", finding.fix.has_value()},
            {"fix", orNull(finding.fix ? finding.fix->description : QString())}};
}

QString severityText(Finding::Severity severity) {
    return QStringList{Tr::tr("Error"), Tr::tr("Warning"), Tr::tr("Note")}.at(static_cast<int>(severity));
}

} // namespace gpusetup

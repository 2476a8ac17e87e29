#include "apply/environment.h"
#include "base/text.h"
#include "doctor/patient.h"
#include "platform/tree.h"
#include "verify/file_check.h"

namespace gpusetup {

Findings installFindings(const Patient& patient, const Cancellation& cancellation) {
    using enum Finding::Severity;
    Findings findings;
    for (const Store& store : patient.stores) {
        const Scope scope = store.folders.scope;
        const bool mayChange = platform::isWritable(store.folders.state);
        const QString remedy =
            mayChange ? Tr::tr("Run gpusetup doctor --fix.") : Tr::tr("Run gpusetup doctor --fix as administrator.");
        const auto ifAllowed = [&](const Fix& fix) { return mayChange ? std::optional(fix) : std::nullopt; };
        for (const Error& error : store.unreadable) {
            findings.append({"record-damaged", Fault, error.message(), store.folders.state, error.remedy()});
        }
        for (const Record& record : store.records) {
            const Depth touched{record.installed};
            const FileReport toolkit =
                record.toolkit ? compareToolkit(*record.toolkit, store, touched, cancellation) : FileReport();
            const FileReport venv = record.python ? compareVenv(*record.python, touched, cancellation) : FileReport();
            if (const QStringList faults = toolkit.faults + venv.faults; !faults.isEmpty()) {
                findings.append(
                    {"files-damaged", Fault,
                     Tr::tr("Files of %1 are missing or changed: %2").arg(record.id, faults.mid(0, 3).join("; ")),
                     faults.join('\n'), remedy,
                     ifAllowed({Fix::Kind::RestoreFiles,
                                Tr::tr("Restore those files of %1, from the cache or their source.").arg(record.id),
                                record.id,
                                {},
                                scope})});
            }
        }
        if (const QStringList missing = missingSettings(store); !missing.isEmpty()) {
            findings.append(
                {"settings-missing", Warning,
                 Tr::tr("Settings that gpusetup made are gone or changed, so new terminals may not find CUDA."),
                 missing.join(", "), remedy,
                 ifAllowed({Fix::Kind::RestoreSettings,
                            Tr::tr("Make the settings of %1 again.").arg(store.activeId),
                            store.activeId,
                            {},
                            scope})});
        }
    }
    return findings;
}

} // namespace gpusetup

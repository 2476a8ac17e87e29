#include "flow/preflight.h"

#include "apply/toolkit_files.h"
#include "base/text.h"
#include "platform/tree.h"

#include <QDir>
#include <QFileInfo>

namespace gpusetup {
namespace {

void requireUsable(const QString& folder, const QString& remedy, bool holdsPrograms, bool writtenByUs = true) {
    if (std::ranges::any_of(folder, [](QChar character) { return character < ' '; })) {
        throw Error(ErrorCode::UnusablePath,
                    Tr::tr("The path %1 holds a line break or another control character.").arg(folder.simplified()),
                    remedy);
    }
    const QString existing = nearestExisting(folder);
    if (!QFileInfo(existing).isDir()) {
        throw Error(ErrorCode::NotWritable,
                    Tr::tr("%1 can't be made, because %2 is not a folder.").arg(folder, existing), remedy);
    }
    // Folders such as /proc claim to be writable, and have no room at all.
    const platform::Volume volume = platform::volumeOf(existing);
    if ((writtenByUs && !platform::isWritable(existing)) || volume.totalBytes == 0) {
        throw Error(ErrorCode::NotWritable, Tr::tr("gpusetup may not write to %1.").arg(existing), remedy);
    }
    if (holdsPrograms && !volume.allowsPrograms) {
        throw Error(ErrorCode::UnusablePath, Tr::tr("%1 is on a disk that may not run programs (noexec).").arg(folder),
                    remedy);
    }
}

} // namespace

void requireSomethingToDo(const Plan& plan) {
    const bool installsDriver = plan.driver.changes() && !plan.whatIf && !plan.driverIsManual();
    if (plan.installsToolkit() || plan.installsCudnn() || plan.installsFramework() || installsDriver) {
        return;
    }
    QStringList steps;
    for (const ManualStep& step : plan.manualSteps) {
        steps << step.text + ' ' + step.url;
    }
    if (!steps.isEmpty()) {
        throw Error(ErrorCode::ManualStep,
                    Tr::tr("gpusetup can't download any part of this plan (%1).").arg(plan.summary()), steps.join(' '));
    }
    if (plan.backend == "cuda") {
        throw Error(ErrorCode::Usage, Tr::tr("The request leaves nothing to install."),
                    Tr::tr("Leave out one of the options set to \"none\"."));
    }
    throw Error(ErrorCode::NoCombination, Tr::tr("There is nothing to install. %1").arg(plan.reasons.value(0)),
                Tr::tr("To prepare for a card that is not here yet, name it with --gpu."));
}

void checkPlaces(const Proposal& proposal, const Folders& folders, bool writtenByUs) {
    requireSomethingToDo(proposal.plan);
    const QString prefix = proposal.record.prefix();
    const QString venv = proposal.record.venv();
    const QString otherPrefix = Tr::tr("Choose another folder with --prefix, or run gpusetup as administrator.");
    if (proposal.buildsToolkit()) {
        const QString rejected = proposal.record.isAddOn() ? QString() : platform::charactersNvccRejects(prefix);
        if (!rejected.isEmpty()) {
            throw Error(
                ErrorCode::UnusablePath,
                Tr::tr("nvcc can't work from %1, because of these characters in the path: %2").arg(prefix, rejected),
                Tr::tr("Choose a folder without them with --prefix."));
        }
        requireUsable(prefix, otherPrefix, true, writtenByUs);
        for (const QString& role : proposal.record.isAddOn() ? QStringList{"include", "lib"} : QStringList()) {
            requireUsable(prefix + '/' + realFolderIn(prefix, role), otherPrefix, true, writtenByUs);
        }
    }
    if (proposal.buildsVenv()) {
        const QString otherVenv = Tr::tr("Choose another folder with --venv.");
        requireUsable(venv, otherVenv, true, writtenByUs);
        if (venv.contains(QDir::listSeparator())) {
            throw Error(ErrorCode::UnusablePath,
                        Tr::tr("%1 holds \"%2\", so it can't be put on PATH.").arg(venv, QDir::listSeparator()),
                        otherVenv);
        }
    }
    const bool nested = !prefix.isEmpty() && !venv.isEmpty() && (isWithin(prefix, venv) || isWithin(venv, prefix));
    const auto overlapsOurs = [&](const QString& path) {
        return !path.isEmpty() &&
               (isWithin(path, folders.cache) || isWithin(path, folders.state) || path == folders.data);
    };
    if (nested || overlapsOurs(prefix) || overlapsOurs(venv)) {
        throw Error(ErrorCode::UnusablePath,
                    Tr::tr("The toolkit, the virtual environment and gpusetup's own folders must lie apart."),
                    Tr::tr("Give --prefix and --venv folders of their own, side by side."));
    }
    if (proposal.buildsToolkit() || proposal.buildsVenv()) {
        requireUsable(folders.cache,
                      platform::isWindows ? Tr::tr("Change the folder's permissions.")
                                          : Tr::tr("Point XDG_CACHE_HOME at another folder."),
                      proposal.buildsVenv());
    }
}

void checkSpace(const QList<SpaceNeed>& needs) {
    QMap<quint64, qint64> neededOn;
    for (const SpaceNeed& need : needs) {
        neededOn[platform::volumeOf(nearestExisting(need.path)).id] += need.bytes;
    }
    for (const SpaceNeed& need : needs) {
        const platform::Volume volume = platform::volumeOf(nearestExisting(need.path));
        if (need.bytes > 0 && neededOn[volume.id] > volume.freeBytes) {
            throw Error(ErrorCode::DiskFull,
                        Tr::tr("There is not enough space for %1: about %2 are needed on its disk, and %3 are free.")
                            .arg(need.path, formatBytes(neededOn[volume.id]), formatBytes(volume.freeBytes)),
                        Tr::tr("Free some space, or choose folders on another disk with --prefix and --venv."));
        }
    }
}

} // namespace gpusetup

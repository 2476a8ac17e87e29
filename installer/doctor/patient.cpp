#include "doctor/patient.h"

#include "platform/tree.h"
#include "probe/toolkit.h"

#include <QDir>

namespace gpusetup {

QStringList Patient::folders(const QString& variable) const {
    QStringList found =
        QDir::fromNativeSeparators(environment.value(variable)).remove('"').split(QDir::listSeparator());
    found.removeIf([](const QString& folder) { return !QDir::isAbsolutePath(folder) || folder.startsWith("/mnt/c/"); });
    std::ranges::transform(found, found.begin(), QDir::cleanPath);
    found.removeDuplicates();
    return found;
}

QStringList Patient::toolkitsOnPath() const {
    QStringList toolkits;
    for (const QString& folder : folders("PATH")) {
        if (const QString nvcc = folder + '/' + platform::programFileName("nvcc"); QFileInfo::exists(nvcc)) {
            toolkits << parentOf(parentOf(realPath(nvcc)));
        }
    }
    toolkits.removeDuplicates();
    return toolkits;
}

QString Patient::toolkit() const {
    const Record* active = activeInstall();
    QStringList candidates = folders("CUDA_HOME") + folders("CUDA_PATH") + folders("CUDA_ROOT");
    candidates << (active != nullptr ? active->prefix() : QString()) << systemRoot + "/usr/local/cuda";
    candidates.removeIf([](const QString& folder) { return folder.isEmpty() || toolkitVersionIn(folder).isEmpty(); });
    const QString first = (toolkitsOnPath() + candidates).value(0);
    return first.isEmpty() ? first : realPath(first);
}

const Record* Patient::activeInstall() const {
    for (const Store& store : stores) {
        if (const Record* record = store.find(store.activeId)) {
            return record;
        }
    }
    return nullptr;
}

const Record* Patient::ownerOf(const QString& path) const {
    for (const Store& store : stores) {
        for (const Record& record : store.records) {
            if ((record.ownsToolkit() && isWithin(path, record.prefix())) ||
                (record.python && isWithin(path, record.venv()))) {
                return &record;
            }
        }
    }
    return nullptr;
}

QList<Gpu> Patient::cudaGpus() const {
    QList<Gpu> gpus = machine.gpus;
    gpus.removeIf([](const Gpu& gpu) { return !gpu.isNvidia() || !gpu.reachable; });
    return gpus;
}

std::optional<Fix> Patient::fixIn(const QString& folder, Fix fix) const {
    const Record* owner = ownerOf(folder);
    fix.foreign = owner == nullptr;
    fix.scope = owner != nullptr ? owner->scope : Scope::User;
    return platform::isWritable(nearestExisting(folder)) ? std::optional(fix) : std::nullopt;
}

} // namespace gpusetup

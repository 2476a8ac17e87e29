#include "plan/choices.h"

#include "plan/resolver.h"

#include <set>

namespace gpusetup {
namespace {

std::set<Version, std::greater<>> versionsOf(Field field, const Catalog& catalog, const Request& request) {
    std::set<Version, std::greater<>> versions;
    if (field == Field::Cuda) {
        for (const CudaRelease& release : catalog.cuda) {
            versions.insert(release.series);
        }
    } else if (field == Field::Cudnn) {
        for (const CudnnRelease& release : catalog.cudnn) {
            versions.insert(release.version.series());
        }
    } else {
        for (const FrameworkBuild& build : *catalog.frameworks.constFind(request.frameworkName)) {
            if (field == Field::Framework) {
                versions.insert(build.version);
            } else {
                versions.insert({build.oldestPython, build.newestPython});
            }
        }
    }
    return versions;
}

} // namespace

Want& wantOf(Request& request, Field field) {
    switch (field) {
    case Field::Cuda:
        return request.cuda;
    case Field::Cudnn:
        return request.cudnn;
    case Field::Python:
        return request.python;
    case Field::Framework:
        break;
    }
    return request.framework;
}

QList<VersionChoice> choicesFor(Field field, const Catalog& catalog, const Machine& machine, const Request& request) {
    QList<VersionChoice> choices;
    for (const Version& version : versionsOf(field, catalog, request)) {
        Request pinned = request;
        wantOf(pinned, field) = Want::prefix(version);
        const Resolution resolution = tryResolve(catalog, machine, pinned);
        const auto* violation = std::get_if<Violation>(&resolution);
        choices.append({version, violation != nullptr ? violation->sentence : QString()});
    }
    return choices;
}

} // namespace gpusetup

#pragma once

#include "driver/offer.h"
#include "flow/host.h"
#include "flow/worker.h"
#include "plan/plan.h"
#include "plan/request.h"

namespace gpusetup {

struct DriverSearch {
    const Host& host;
    const Catalog& catalog;
    const Machine& machine;
    const Request& request;
    const Plan& plan;
    QString workFolder;
    /// For package managers that simulate only for root. Null if no rights may be asked for now.
    std::function<Worker*()> worker;

    /// The best driver that this computer can really get for the plan. If there is none, `whyNone` says why.
    std::optional<DriverOffer> run(QString& whyNone, Progress& progress) const;
};

} // namespace gpusetup

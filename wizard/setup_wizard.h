#pragma once

#include "session.h"

#include <QWizard>

namespace gpusetup::wizard {

class ProgressPage;

class SetupWizard : public QWizard {
    Q_OBJECT

  public:
    /// The session must outlive the wizard.
    explicit SetupWizard(Session& session);

    /// During an install, Cancel, Escape and closing the window stop the install instead.
    void reject() override;

    Outcome outcome() const;

  private:
    Session& _session;
    ProgressPage* _progress;
};

} // namespace gpusetup::wizard

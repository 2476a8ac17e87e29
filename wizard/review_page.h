#pragma once

#include "page.h"

class QCheckBox;
class QProgressBar;
class QPushButton;
class QRadioButton;
class QTextBrowser;

namespace gpusetup::wizard {

class ReviewPage : public Page {
    Q_OBJECT

  public:
    explicit ReviewPage(Session& session);

    void initializePage() override;
    void cleanupPage() override;

  private:
    void prepare();
    void showProposal(const Proposal& proposal);
    void offerDrivers(const Plan& plan);

    QTextBrowser* _text;
    QProgressBar* _busy;
    QPushButton* _retry;
    QWidget* _drivers;
    QRadioButton* _keep;
    QRadioButton* _update;
};

class LicencesPage : public Page {
    Q_OBJECT

  public:
    explicit LicencesPage(Session& session);

    void initializePage() override;

  private:
    QTextBrowser* _text;
    QCheckBox* _accept;
};

} // namespace gpusetup::wizard

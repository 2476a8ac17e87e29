#include "setup_wizard.h"

#include "choice_page.h"
#include "computer_page.h"
#include "custom_page.h"
#include "progress_page.h"
#include "result_page.h"
#include "review_page.h"
#include "verify/verify.h"

#include <QMessageBox>
#include <QPushButton>

namespace gpusetup::wizard {

SetupWizard::SetupWizard(Session& session) : _session(session), _progress(new ProgressPage(session)) {
    setWindowTitle(tr("GPU Setup"));
    setWizardStyle(ModernStyle);
    setOptions(NoBackButtonOnStartPage | NoBackButtonOnLastPage | NoCancelButtonOnLastPage);
    setPage(Welcome, new WelcomePage(session));
    setPage(Computer, new ComputerPage(session));
    setPage(Choice, new ChoicePage(session));
    setPage(Custom, new CustomPage(session));
    setPage(Review, new ReviewPage(session));
    setPage(Licences, new LicencesPage(session));
    setPage(Installing, _progress);
    setPage(Result, new ResultPage(session));
    resize(860, 640);
}

void SetupWizard::reject() {
    if (currentId() != Installing) {
        QWizard::reject();
        return;
    }
    auto* question =
        new QMessageBox(QMessageBox::Question, windowTitle(), tr("Stop the install?"), QMessageBox::NoButton, this);
    question->setInformativeText(tr("What has been downloaded is kept for the next time."));
    QPushButton* stop = question->addButton(tr("&Stop"), QMessageBox::DestructiveRole);
    stop->setObjectName("stop");
    question->setDefaultButton(question->addButton(tr("&Go on"), QMessageBox::RejectRole));
    question->setAttribute(Qt::WA_DeleteOnClose);
    connect(stop, &QPushButton::clicked, _progress, &ProgressPage::cancel);
    connect(this, &QWizard::currentIdChanged, question, &QMessageBox::close);
    question->open();
}

Outcome SetupWizard::outcome() const {
    if (_session.result) {
        const Outcome success = _session.result->restartNeeded ? Outcome::RestartNeeded : Outcome::Done;
        return failureAmong(_session.result->checks) ? Outcome::CheckFailed : success;
    }
    return _session.failure ? _session.failure->outcome() : Outcome::Cancelled;
}

} // namespace gpusetup::wizard

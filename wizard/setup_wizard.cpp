#include "setup_wizard.h"

#include "base/language.h"
#include "choice_page.h"
#include "computer_page.h"
#include "custom_page.h"
#include "doctor_page.h"
#include "licences_page.h"
#include "manage_page.h"
#include "progress_page.h"
#include "result_page.h"
#include "review_page.h"
#include "step_list.h"
#include "verify/verify.h"
#include "welcome_page.h"

#include <QMessageBox>
#include <QPushButton>
#include <QScreen>

namespace gpusetup::wizard {

SetupWizard::SetupWizard(Session& session) : _session(session) {
    setWizardStyle(ClassicStyle);
    setOptions(NoBackButtonOnStartPage | NoCancelButtonOnLastPage);
    auto* steps = new StepList(session.guidance.contact);
    setSideWidget(steps);
    connect(this, &QWizard::currentIdChanged, steps, &StepList::showPage);
    buildPages();
    resize(QSize(920, 650).boundedTo(screen()->availableSize() - QSize(20, 50)));
}

void SetupWizard::buildPages() {
    setWindowTitle(tr("GPU Setup"));
    setButtonText(BackButton, tr("< &Back"));
    setButtonText(NextButton, tr("&Next >"));
    setButtonText(CancelButton, tr("Cancel"));
    setButtonText(FinishButton, tr("Close"));
    auto* welcome = new WelcomePage(_session);
    auto* result = new ResultPage(_session);
    _progress = new ProgressPage(_session);
    const QList<QWizardPage*> pages{welcome,
                                    new ComputerPage(_session),
                                    new ChoicePage(_session),
                                    new CustomPage(_session),
                                    new ReviewPage(_session),
                                    new LicencesPage(_session),
                                    _progress,
                                    result,
                                    new DoctorPage(_session),
                                    new ManagePage(_session)};
    for (int id = Welcome; id <= Manage; ++id) {
        setPage(id, pages[id]);
    }
    connect(welcome, &WelcomePage::languageChosen, this, &SetupWizard::switchLanguage, Qt::QueuedConnection);
    connect(
        result, &ResultPage::retryWanted, this, [this] { jumpTo(Review); }, Qt::QueuedConnection);
}

/// The language is chosen on the first page, where no other page holds anything yet.
void SetupWizard::switchLanguage(const QString& code) {
    _session.task.stop();
    useLanguage(code);
    for (int id = Manage; id >= Welcome; --id) {
        const std::unique_ptr<QWizardPage> old(page(id));
        removePage(id);
    }
    buildPages();
    restart();
    findChild<QWidget*>("language")->setFocus();
}

void SetupWizard::jumpTo(PageId page) {
    setStartId(page);
    restart();
    setStartId(Welcome);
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
    const Outcome closed = result() == Accepted ? Outcome::Done : Outcome::Cancelled;
    return _session.failure ? _session.failure->outcome() : closed;
}

} // namespace gpusetup::wizard

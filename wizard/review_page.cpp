#include "review_page.h"

#include "flow/summaries.h"
#include "rich_text.h"

#include <QCheckBox>
#include <QProgressBar>
#include <QPushButton>
#include <QRadioButton>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace gpusetup::wizard {

ReviewPage::ReviewPage(Session& session)
    : Page(session, tr("Review"), tr("Nothing has been changed yet.")), _text(textView("review", tr("The plan"))),
      _busy(new QProgressBar), _retry(new QPushButton(tr("&Try again"))), _drivers(new QWidget),
      _keep(new QRadioButton), _update(new QRadioButton) {
    _busy->setRange(0, 0);
    _busy->setAccessibleName(tr("Looking up the files"));
    _retry->setObjectName("retry");
    _keep->setObjectName("keepDriver");
    _update->setObjectName("updateDriver");
    auto* choice = new QVBoxLayout(_drivers);
    choice->setContentsMargins({});
    choice->addWidget(_keep);
    choice->addWidget(_update);
    column()->addWidget(_drivers);
    column()->addWidget(_text, 1);
    column()->addWidget(_busy);
    column()->addWidget(_retry, 0, Qt::AlignLeft);
    connect(_retry, &QPushButton::clicked, this, &ReviewPage::prepare);
    for (QRadioButton* button : {_keep, _update}) {
        connect(button, &QRadioButton::clicked, this, [this] {
            this->session().request.driver = _keep->isChecked() ? DriverChoice::Keep : DriverChoice::Update;
            prepare();
        });
    }
}

void ReviewPage::initializePage() {
    _drivers->hide();
    prepare();
}

void ReviewPage::cleanupPage() {
    Session& shared = session();
    shared.task.start([&shared](Progress& /*progress*/) { shared.job.reset(); }); // lets go of the lock
}

void ReviewPage::prepare() {
    setReady(false);
    _retry->hide();
    _busy->show();
    _text->setHtml(paragraph(tr("Looking up the exact files and their sizes…")));
    Session& shared = session();
    shared.task.start(
        [&shared, whatIf = shared.whatIf, here = shared.here, wanted = shared.request](Progress& progress) {
            shared.job.reset();
            const Request request = settleRequest(wanted, shared.catalog);
            shared.job = std::make_unique<InstallJob>(
                shared.host, shared.catalog, supposeMachine(shared.host, shared.catalog, whatIf, request, here),
                request);
            shared.job->prepare(progress);
        },
        [this](const std::optional<Error>& failure) {
            _busy->hide();
            _retry->setVisible(failure.has_value());
            failure ? _text->setHtml(errorText(*failure)) : showProposal(session().job->proposal());
            setReady(!failure);
        });
}

void ReviewPage::offerDrivers(const Plan& plan) {
    _drivers->setVisible(plan.alternative != nullptr);
    if (plan.alternative) {
        const Plan& kept = plan.driver.changes() ? *plan.alternative : plan;
        const Plan& changed = plan.driver.changes() ? plan : *plan.alternative;
        _keep->setText(tr("&Keep driver %1: %2").arg(kept.driver.version.text(), kept.summary()));
        _update->setText(tr("&Update it to %1: %2").arg(changed.driver.version.text(), changed.summary()));
        (plan.driver.changes() ? _update : _keep)->setChecked(true);
    }
}

void ReviewPage::showProposal(const Proposal& proposal) {
    const Plan& plan = proposal.plan;
    offerDrivers(plan);
    QList<PlanRow> rows = rowsOf(plan);
    rows << PlanRow{tr("Size"), sizesText(proposal)} << PlanRow{tr("CUDA directory"), proposal.record.prefix()}
         << PlanRow{tr("Environment"), proposal.record.venv()};
    rows.removeIf([](const PlanRow& row) { return row.choice.isEmpty(); });
    QStringList steps;
    std::ranges::transform(proposal.steps, std::back_inserter(steps), &Step::description);
    _text->setHtml(
        table(rows) + bullets(tr("Note"), plan.warnings) + bullets(tr("Why these versions"), plan.reasons) +
        bullets(tr("Changes to this computer"),
                steps.isEmpty() ? QStringList{tr("None: it is all there, and will only be checked.")} : steps) +
        paragraph(tr("The versions are from the catalog of %1.")
                      .arg(QLocale().toString(plan.catalogDate, QLocale::LongFormat))));
}

LicencesPage::LicencesPage(Session& session)
    : Page(session, tr("Licences"), tr("The software that is about to be installed comes under these terms.")),
      _text(textView("licences", tr("Licences"))), _accept(new QCheckBox(tr("I &accept NVIDIA's licences"))) {
    _accept->setObjectName("accept");
    column()->addWidget(_text, 1);
    column()->addWidget(_accept);
    setCommitPage(true);
    setButtonText(QWizard::CommitButton, tr("&Install"));
    connect(_accept, &QCheckBox::toggled, this, &LicencesPage::setReady);
}

void LicencesPage::initializePage() {
    const Proposal& proposal = session().job->proposal();
    QString html;
    for (const Licence& licence : proposal.licences) {
        html += heading(licence.name) + paragraph(licence.url);
    }
    if (proposal.buildsToolkit()) {
        html += "<br>" +
                paragraph(tr("Each part's own licence is put into the \"licenses\" folder of the CUDA directory."));
    }
    _text->setHtml(html.isEmpty() ? paragraph(tr("Nothing new is installed, so there is nothing to accept.")) : html);
    _accept->setChecked(false);
    _accept->setVisible(proposal.needsConsent());
    setReady(!proposal.needsConsent());
}

} // namespace gpusetup::wizard

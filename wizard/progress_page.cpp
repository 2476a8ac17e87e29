#include "progress_page.h"

#include "base/text.h"
#include "rich_text.h"

#include <QGridLayout>
#include <QLabel>
#include <QProgressBar>

namespace gpusetup::wizard {
namespace {

constexpr int barSteps = 1000;

QProgressBar* newBar() {
    auto* bar = new QProgressBar;
    bar->setRange(0, barSteps);
    bar->setValue(0);
    return bar;
}

} // namespace

ProgressPage::ProgressPage(Session& session)
    : Page(session, tr("Installing"), tr("If you cancel, the computer stays as it was.")), _overall(newBar()),
      _transfer(plainLabel()) {
    _overall->setObjectName("overall");
    _overall->setAccessibleName(tr("Overall progress"));
    _transfer->setObjectName("transfer");
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(16);
    grid->setVerticalSpacing(12);
    grid->setColumnStretch(1, 2);
    grid->setColumnStretch(2, 3);
    for (const Part part : {Part::Toolkit, Part::Cudnn, Part::Framework, Part::Driver, Part::Settings, Part::Checks}) {
        addRow(grid, part);
    }
    column()->addWidget(_overall);
    column()->addWidget(_transfer);
    column()->addSpacing(20);
    column()->addLayout(grid);
    column()->addStretch();
    setCommitPage(true); // there is no going back from the result
    setButtonText(QWizard::CommitButton, tr("&Next >"));
    connect(&_timer, &QTimer::timeout, this, &ProgressPage::refresh);
}

void ProgressPage::addRow(QGridLayout* grid, Part part) {
    const Row row{new QLabel, newBar(), plainLabel()};
    row.bar->setTextVisible(false);
    row.state->setWordWrap(false);
    row.state->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); // its text must not move the bars
    const int line = static_cast<int>(part);
    grid->addWidget(row.title, line, 0);
    grid->addWidget(row.bar, line, 1);
    grid->addWidget(row.state, line, 2);
    _rows.insert(part, row);
}

QString ProgressPage::titleOf(Part part) const {
    return QStringList{"CUDA", "cuDNN", _frameworkTitle, tr("Driver"), tr("Settings"), tr("Checks")}.at(
        static_cast<int>(part));
}

void ProgressPage::initializePage() {
    Session& shared = session();
    const std::optional<FrameworkPlan>& framework = shared.job->proposal().plan.framework;
    _frameworkTitle = framework ? frameworkTitle(framework->name) : QString();
    _cancelling = false;
    setReady(false);
    shared.result.reset();
    shared.task.start(
        [&shared](Progress& progress) {
            const std::unique_ptr<InstallJob> job = std::move(shared.job); // the lock goes with it
            shared.result = job->run(true, progress);
        },
        [this](const std::optional<Error>& failure) {
            _timer.stop();
            session().failure = failure;
            setReady(true);
            wizard()->next();
        });
    refresh();
    _timer.start(100);
}

void ProgressPage::cancel() {
    _cancelling = true;
    session().task.cancel();
}

void ProgressPage::refresh() {
    const ProgressSnapshot snapshot = session().task.snapshot();
    _overall->setValue(static_cast<int>(snapshot.fraction() * barSteps));
    const QString transfer = snapshot.transferText();
    const QString status = transfer.isEmpty() ? snapshot.activity : transfer;
    _transfer->setText(_cancelling ? tr("Cancelling…") : status);
    for (const auto& [part, row] : _rows.asKeyValueRange()) {
        const PartProgress state = snapshot.parts.value(part);
        for (QWidget* widget : std::initializer_list<QWidget*>{row.title, row.bar, row.state}) {
            widget->setVisible(snapshot.parts.contains(part));
        }
        row.title->setText(titleOf(part));
        row.bar->setAccessibleName(titleOf(part));
        // Work that has no measure gets a moving bar, not one that looks stuck.
        const bool unmeasured = !state.finished && !state.activity.isEmpty() && state.totalBytes == 0;
        row.bar->setMaximum(unmeasured ? 0 : barSteps);
        row.bar->setValue(static_cast<int>(state.fraction() * barSteps));
        QString text = state.activity.isEmpty() ? tr("Waiting") : state.activity;
        if (state.fetchedBytes < state.totalBytes && state.fetchedBytes > 0) {
            text = tr("%1 of %2").arg(formatBytes(state.fetchedBytes), formatBytes(state.totalBytes));
        }
        row.state->setText(state.finished ? tr("Done") : text);
    }
}

} // namespace gpusetup::wizard

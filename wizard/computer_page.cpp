#include "computer_page.h"

#include "catalog/gpu_ids.h"
#include "flow/summaries.h"
#include "rich_text.h"

#include <QComboBox>
#include <QCompleter>
#include <QFormLayout>
#include <QGroupBox>
#include <QLabel>
#include <QLineEdit>
#include <QRadioButton>
#include <QTextBrowser>

namespace gpusetup::wizard {
namespace {

QComboBox* typableList(const QString& objectName, const QString& placeholder) {
    auto* box = new QComboBox;
    box->setObjectName(objectName);
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->lineEdit()->setPlaceholderText(placeholder);
    box->completer()->setFilterMode(Qt::MatchContains);
    box->completer()->setCompletionMode(QCompleter::PopupCompletion);
    box->setEnabled(false);
    return box;
}

} // namespace

ComputerPage::ComputerPage(Session& session)
    : Page(session, tr("Your computer"), tr("What gpusetup found here.")),
      _facts(textView("facts", tr("What this computer has"))),
      _withoutGpu(new QGroupBox(tr("CUDA needs an NVIDIA card, and none was found"))),
      _asItIs(new QRadioButton(tr("&Install the CPU build, or the one for an Intel or AMD card if there is one"))),
      _prepare(new QRadioButton(tr("&Prepare this computer for an NVIDIA card that it will get later"))),
      _gpu(typableList("gpu", tr("Choose or type a card"))), _driver(typableList("driver", tr("The newest"))),
      _problem(plainLabel()) {
    _prepare->setObjectName("prepare");
    _problem->setObjectName("gpuProblem");
    _problem->hide();
    _asItIs->setChecked(true);
    auto* fields = new QFormLayout;
    fields->setContentsMargins(24, 0, 0, 0);
    fields->addRow(tr("C&ard:"), _gpu);
    fields->addRow(tr("Its &driver:"), _driver);
    auto* options = new QVBoxLayout(_withoutGpu);
    options->addWidget(_asItIs);
    options->addWidget(_prepare);
    options->addLayout(fields);
    column()->addWidget(_facts, 1);
    column()->addWidget(_withoutGpu);
    column()->addWidget(_problem);
    _withoutGpu->hide();

    const auto update = [this] {
        _gpu->setEnabled(_prepare->isChecked());
        _driver->setEnabled(_prepare->isChecked());
        _problem->hide();
        setReady(!_prepare->isChecked() || !_gpu->currentText().trimmed().isEmpty());
    };
    connect(_prepare, &QRadioButton::toggled, this, update);
    connect(_gpu, &QComboBox::currentTextChanged, this, update);
}

void ComputerPage::initializePage() {
    setReady(false);
    _withoutGpu->hide();
    _facts->setHtml(paragraph(tr("Looking at this computer…")));
    Session& shared = session();
    shared.task.start(
        [&shared](Progress& progress) {
            shared.here = detectThisComputer(shared.host, shared.catalog, true, progress.cancellation);
        },
        [this](const std::optional<Error>& failure) {
            failure ? _facts->setHtml(errorText(*failure)) : showMachine();
        });
}

void ComputerPage::showMachine() {
    const Session& shared = session();
    const bool supposed = !shared.presetWhatIf.isEmpty();
    _facts->setHtml(
        table(rowsOf(shared.here)) +
        paragraph(supposed ? tr("The plan will be for the computer that the command line describes.") : QString()));
    _withoutGpu->setVisible(!supposed && std::ranges::none_of(shared.here.gpus, &Gpu::isNvidia));
    if (_gpu->count() == 0) {
        // Older cards can be typed; they would only crowd the list.
        _gpu->addItems(nvidiaProductNames(shared.catalog, shared.catalog.cudnnFloors.value(1).capability));
        _gpu->setCurrentIndex(-1);
        for (const DriverBranch& branch : shared.catalog.branches) {
            _driver->insertItem(0, branch.branch.text());
        }
        _driver->setCurrentIndex(-1);
    }
    setReady(!_prepare->isChecked() || !_gpu->currentText().trimmed().isEmpty());
}

bool ComputerPage::validatePage() {
    Session& shared = session();
    shared.whatIf = shared.presetWhatIf;
    try {
        if (_withoutGpu->isVisible() && _prepare->isChecked()) {
            const QString driver = _driver->currentText().trimmed();
            shared.whatIf = {.gpus = {_gpu->currentText()},
                             .driver = driver.isEmpty() ? shared.catalog.branches.last().branch : parseDriver(driver)};
        }
        shared.machineFor({});
        return true;
    } catch (const Error& error) {
        _problem->setText(error.message() + ' ' + error.remedy());
        _problem->show();
        return false;
    }
}

} // namespace gpusetup::wizard

#include "result_page.h"

#include "base/log.h"
#include "flow/summaries.h"
#include "rich_text.h"

#include <QPushButton>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace gpusetup::wizard {

ResultPage::ResultPage(Session& session)
    : Page(session, tr("Result"), {}), _text(textView("result", tr("Result"))),
      _again(new QPushButton(tr("&Start again"))) {
    column()->addWidget(_text, 1);
    column()->addWidget(_again, 0, Qt::AlignLeft);
    connect(_again, &QPushButton::clicked, this, [this] { wizard()->restart(); });
}

void ResultPage::initializePage() {
    const Session& shared = session();
    _again->setVisible(!shared.result);
    if (shared.result) {
        showResult(*shared.result);
    } else if (shared.failure) {
        showFailure(*shared.failure);
    }
}

void ResultPage::showFailure(const Error& failure) {
    const bool cancelled = failure.code() == ErrorCode::Cancelled;
    setTitle(cancelled ? tr("Cancelled") : tr("The install failed"));
    setSubTitle(failure.code() == ErrorCode::BadState ? tr("Some changes have yet to be put back.")
                                                      : tr("The computer is as it was."));
    _text->setHtml(errorText(failure) + paragraph(cancelled ? QString() : tr("The log is %1").arg(logPath())));
}

void ResultPage::showResult(const InstallResult& result) {
    using enum Check::Status;
    if (countWith(result.checks, Failed) > 0) {
        setTitle(tr("Installed, but a check failed"));
        setSubTitle(tr("The details below say what went wrong."));
    } else {
        setTitle(tr("Installed"));
        setSubTitle(countWith(result.checks, Skipped) > 0
                        ? tr("Some checks could not run on this computer; each says why.")
                        : tr("Every check passed."));
    }
    QString html = paragraph(outcomeText(result)) + heading(tr("How to start"));
    for (const Hint& hint : howToStart(result)) {
        html += paragraph(hint.text) + code(hint.command);
    }
    QList<PlanRow> rows;
    for (const Check& check : result.checks) {
        rows.append({statusText(check.status), tr("%1: %2").arg(checkTitle(check.id), check.detail)});
    }
    QStringList notes = result.warnings;
    for (const ManualStep& step : result.record.plan().manualSteps) {
        notes << step.text + ' ' + step.url;
    }
    _text->setHtml(html + bullets(tr("Left to you"), notes) + heading(tr("Checks")) + table(rows));
}

} // namespace gpusetup::wizard

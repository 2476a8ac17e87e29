#include "request_page.h"

#include "plan/resolver.h"
#include "rich_text.h"

#include <QLabel>
#include <QVBoxLayout>

namespace gpusetup::wizard {

RequestPage::RequestPage(Session& session, const QString& title, const QString& subTitle)
    : Page(session, title, subTitle), _outcome(plainLabel()) {
    _outcome->setObjectName("outcome");
    _outcome->setFrameShape(QFrame::StyledPanel);
    _outcome->setMargin(8);
    _outcome->setTextInteractionFlags(Qt::TextSelectableByMouse);
}

void RequestPage::addOutcomeLine() {
    column()->addWidget(_outcome);
}

void RequestPage::showHint(const QString& hint, bool ready) {
    _outcome->setText(hint);
    setReady(ready);
}

void RequestPage::showOutcome() {
    const Session& shared = session();
    try {
        const Request wanted = settleRequest(request(), shared.catalog);
        showHint(tr("You get: %1.").arg(resolve(shared.catalog, shared.machineFor(wanted), wanted).summary()), true);
    } catch (const Error& error) {
        showHint(tr("That can't work. %1 %2").arg(error.message(), error.remedy()), false);
    }
}

bool RequestPage::validatePage() {
    session().request = request();
    return true;
}

} // namespace gpusetup::wizard

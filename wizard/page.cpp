#include "page.h"

#include "rich_text.h"

#include <QLabel>
#include <QVBoxLayout>

namespace gpusetup::wizard {

Page::Page(Session& session, const QString& title, const QString& subTitle)
    : _session(session), _column(new QVBoxLayout(this)) {
    setTitle(title);
    setSubTitle(subTitle);
    setAccessibleName(title);
}

void Page::setReady(bool ready) {
    if (std::exchange(_ready, ready) != ready) {
        emit completeChanged();
    }
}

WelcomePage::WelcomePage(Session& session)
    : Page(session, tr("Welcome"), tr("This wizard gets your graphics card ready for machine learning.")) {
    auto* text = plainLabel();
    text->setTextFormat(Qt::RichText);
    text->setText(paragraph(tr("Four things must fit each other and your card. gpusetup picks versions that do.")) +
                  "<br>" +
                  table({{tr("Driver"), tr("lets programs use the card.")},
                         {"CUDA", tr("is NVIDIA's compiler and libraries for computing on it.")},
                         {"cuDNN", tr("adds fast building blocks for neural networks.")},
                         {"PyTorch", tr("is what you write your programs with, in Python.")}}) +
                  "<br>" +
                  paragraph(tr("You see every change before it is made. Afterwards gpusetup runs what it installed, to "
                               "prove that it works, and it can take all of it back.")));
    column()->addWidget(text);
    column()->addStretch();
}

} // namespace gpusetup::wizard

#pragma once

#include "page.h"

class QPushButton;
class QTextBrowser;

namespace gpusetup::wizard {

class ResultPage : public Page {
    Q_OBJECT

  public:
    explicit ResultPage(Session& session);

    void initializePage() override;

  private:
    void showResult(const InstallResult& result);
    void showFailure(const Error& failure);

    QTextBrowser* _text;
    QPushButton* _again;
};

} // namespace gpusetup::wizard

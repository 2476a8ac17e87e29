#pragma once

#include "session.h"

#include <QWizardPage>

class QVBoxLayout;

namespace gpusetup::wizard {

enum PageId { Welcome, Computer, Choice, Custom, Review, Licences, Installing, Result };

/// What every page has: the session, a column to fill, and a say in whether Next works.
class Page : public QWizardPage {
    Q_OBJECT

  public:
    bool isComplete() const override { return _ready; }

  protected:
    Page(Session& session, const QString& title, const QString& subTitle);

    void setReady(bool ready);
    Session& session() const { return _session; }
    QVBoxLayout* column() const { return _column; }

  private:
    Session& _session;
    QVBoxLayout* _column;
    bool _ready = true;
};

class WelcomePage : public Page {
    Q_OBJECT

  public:
    explicit WelcomePage(Session& session);
};

} // namespace gpusetup::wizard

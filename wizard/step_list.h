#pragma once

#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace gpusetup::wizard {

/// The side of the window: the icon, and where the user is on the route.
class StepList : public QWidget {
    Q_OBJECT

  public:
    StepList();

    void showPage(int id);

  private:
    QVBoxLayout* _steps;
};

} // namespace gpusetup::wizard

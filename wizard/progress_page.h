#pragma once

#include "page.h"

#include <QTimer>

class QGridLayout;
class QLabel;
class QProgressBar;

namespace gpusetup::wizard {

class ProgressPage : public Page {
    Q_OBJECT

  public:
    explicit ProgressPage(Session& session);

    void initializePage() override;
    void cancel();

  private:
    struct Row {
        QLabel* title;
        QProgressBar* bar;
        QLabel* state;
    };

    void addRow(QGridLayout* grid, Part part);
    QString titleOf(Part part) const;
    void refresh();

    QProgressBar* _overall;
    QLabel* _transfer;
    QMap<Part, Row> _rows;
    QString _frameworkTitle;
    QTimer _timer;
    bool _cancelling = false;
};

} // namespace gpusetup::wizard

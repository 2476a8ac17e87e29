#include "uninstall_dialog.h"

#include "flow/manage.h"
#include "rich_text.h"
#include "task.h"

#include <QCheckBox>
#include <QMessageBox>
#include <QProgressDialog>
#include <QPushButton>

namespace gpusetup::wizard {
namespace {

struct Uninstall {
    Q_DECLARE_TR_FUNCTIONS(Uninstall)
};

void tell(QMessageBox::Icon icon, const QString& html, QWidget* parent) {
    QMessageBox box(icon, Uninstall::tr("Uninstall"), html, QMessageBox::Ok, parent);
    box.setTextFormat(Qt::RichText);
    box.exec();
}

/// Whether to keep the virtual environment; nothing if the answer is no.
std::optional<bool> ask(const FoundInstall& install, QWidget* parent) {
    const UninstallPreview preview = previewUninstall(install);
    QMessageBox box(QMessageBox::Question, Uninstall::tr("Uninstall"),
                    bullets(Uninstall::tr("Uninstalling %1 will").arg(install.record.id), preview.steps),
                    QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::RichText);
    box.addButton(Uninstall::tr("&Uninstall"), QMessageBox::AcceptRole)->setObjectName("confirm");
    box.setDefaultButton(QMessageBox::Cancel);
    if (!preview.gainedPackages.isEmpty()) {
        box.setInformativeText(
            paragraph(Uninstall::tr("The virtual environment has gained packages since the install: %1.")
                          .arg(preview.gainedPackages.join(", "))));
        box.setCheckBox(new QCheckBox(Uninstall::tr("&Keep the virtual environment")));
        box.checkBox()->setChecked(true);
    }
    box.exec();
    return box.buttonRole(box.clickedButton()) == QMessageBox::AcceptRole
               ? std::optional(box.checkBox() != nullptr && box.checkBox()->isChecked())
               : std::nullopt;
}

} // namespace

Outcome askAndUninstall(const Host& host, const QString& id, QWidget* parent) {
    std::optional<Error> failure;
    try {
        const FoundInstall install = requireInstall(host, id);
        const std::optional<bool> keepVenv = ask(install, parent);
        if (!keepVenv) {
            return Outcome::Cancelled;
        }
        QProgressDialog busy(Uninstall::tr("Uninstalling…"), {}, 0, 0, parent);
        busy.setWindowModality(Qt::ApplicationModal);
        busy.show();
        QEventLoop waiting;
        ManageResult result;
        Task task;
        task.start([&](Progress& progress) { result = uninstall(host, install, *keepVenv, progress.cancellation); },
                   [&](const std::optional<Error>& error) {
                       failure = error;
                       waiting.quit();
                   });
        waiting.exec();
        busy.hide();
        if (const QString left =
                bullets(Uninstall::tr("Kept"), result.kept) + bullets(Uninstall::tr("Note"), result.warnings);
            !left.isEmpty()) {
            tell(QMessageBox::Information, left, parent);
        }
    } catch (const Error& error) {
        failure = error;
    }
    if (failure) {
        tell(QMessageBox::Critical, errorText(*failure), parent);
    }
    return failure ? failure->outcome() : Outcome::Done;
}

} // namespace gpusetup::wizard

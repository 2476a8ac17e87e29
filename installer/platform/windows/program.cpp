#include "platform/program.h"

#include "platform/files.h"

#include <QCoreApplication>

namespace gpusetup::platform {

QMap<QString, QString> ownProgramFiles() {
    QMap<QString, QString> files;
    for (const QString name : {"gpusetup.exe", "gpusetup-wizard.exe"}) {
        if (const QString path = QCoreApplication::applicationDirPath() + '/' + name; exists(path)) {
            files[name] = path;
        }
    }
    // A download may have been renamed. Either program takes the commands.
    return files.isEmpty() ? QMap<QString, QString>{{"gpusetup.exe", QCoreApplication::applicationFilePath()}} : files;
}

} // namespace gpusetup::platform

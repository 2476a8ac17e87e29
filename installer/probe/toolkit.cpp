#include "probe/toolkit.h"

#include "platform/tree.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace gpusetup {
namespace {

QString macroValue(const QString& header, const QString& name) {
    return QRegularExpression(R"(#\s*define\s+)" + name + R"(\s+(\d+))").match(header).captured(1);
}

} // namespace

Version toolkitVersionIn(const QString& prefix) {
    const QJsonDocument json = QJsonDocument::fromJson(readTextIfPresent(prefix + "/version.json").toUtf8());
    static const QRegularExpression dotted(R"(\d+\.\d+(\.\d+)?)");
    for (const QString& text : {json["cuda"]["version"].toString(), readTextIfPresent(prefix + "/version.txt")}) {
        if (const auto match = dotted.match(text); match.hasMatch()) {
            return Version(match.captured());
        }
    }
    QStringList includes{prefix + "/include"};
    for (const QString& target : namesIn(prefix + "/targets")) {
        includes << prefix + "/targets/" + target + "/include";
    }
    for (const QString& include : includes) {
        for (const auto& [file, macro] :
             {std::pair{"/cuda_runtime_api.h", "CUDART_VERSION"}, {"/cuda.h", "CUDA_VERSION"}}) {
            if (const int number = macroValue(readTextIfPresent(include + file), macro).toInt(); number > 0) {
                return Version(QString("%1.%2").arg(number / 1000).arg(number % 1000 / 10));
            }
        }
    }
    // conda's cudatoolkit package has libraries alone.
    const QStringList runtimes = QDir(prefix + "/lib").entryList({"libcudart.so.*.*"}, QDir::Files, QDir::Name);
    return runtimes.isEmpty() ? Version() : Version(runtimes.last().section(".so.", 1)).series();
}

Version cudnnVersionInHeaders(const QString& includeFolder) {
    const QDir folder(includeFolder);
    // Up to cuDNN 7 the version is in cudnn.h; packages add a suffix such as _v9.
    for (const QString& name : folder.entryList({"cudnn_version*.h"}, QDir::Files, QDir::Name) +
                                   folder.entryList({"cudnn.h", "cudnn_v[0-9]*.h"}, QDir::Files, QDir::Name)) {
        const QString header = readTextIfPresent(folder.filePath(name));
        Version version(macroValue(header, "CUDNN_MAJOR") + '.' + macroValue(header, "CUDNN_MINOR") + '.' +
                        macroValue(header, "CUDNN_PATCHLEVEL"));
        if (!version.isEmpty()) {
            return version;
        }
    }
    return {};
}

} // namespace gpusetup

#include "unpack/local_cudnn.h"

#include "base/text.h"
#include "platform/tree.h"
#include "probe/library_file.h"
#include "probe/toolkit.h"
#include "unpack/download_folder.h"
#include "unpack/extract.h"
#include "unpack/layout.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gpusetup {
namespace {

/// What was unpacked: the paths of its regular files, relative to `root`.
struct Content {
    QString given;
    QString root;
    QStringList files;

    QString full(const QString& path) const { return root + '/' + path; }
    QStringList named(const QRegularExpression& pattern) const {
        QStringList found = files;
        found.removeIf([&](const QString& path) { return !pattern.match(nameOf(path)).hasMatch(); });
        return found;
    }
};

const QRegularExpression& sharedLibrary() {
    static const QRegularExpression pattern(platform::isWindows ? R"(\Acudnn\w*\.dll\z)"
                                                                : R"(\Alibcudnn\w*\.so(\.[\d.]+)?\z)");
    return pattern;
}

Content listContent(const QString& given, const QString& root, const Cancellation& cancellation) {
    Content content{given, root, {}};
    qint64 entries = 0;
    walkTree(root, [&](const QString& path, platform::FileKind kind) {
        cancellation.throwIfRequested();
        if (++entries > ArchiveLimits().entries) {
            throw wrongCudnnArchive("not-cudnn", Tr::tr("%1 holds far more than a cuDNN.").arg(given),
                                    Tr::tr("Give the folder that the download unpacked to."));
        }
        if (kind == platform::FileKind::File) {
            content.files << path;
        }
    });
    return content;
}

/// The CUDA major that a path names last, as in lib/12.9/, …_cuda12-archive/ or cudnn-10.2-linux; 0 if none.
int cudaHintIn(const QString& path) {
    static const QRegularExpression hint(
        R"(cu(?:da)?[-_]?([1-9]\d)(?!\d)|/([1-9]\d)(?:\.\d)?(?=/)|cudnn-(\d+)\.\d-(?:linux|win))");
    int major = 0;
    for (const QRegularExpressionMatch& match : hint.globalMatch('/' + path)) {
        major = match.captured(match.lastCapturedIndex()).toInt();
    }
    return major;
}

/// Of the names for one library in one folder, the longest is the file; the others are links, or copies of them.
QMap<QString, QStringList> librariesByFolder(const Content& content) {
    QMap<QString, QString> longest;
    for (const QString& path : content.named(sharedLibrary())) {
        QString& kept = longest[path.left(path.lastIndexOf(platform::isWindows ? "64_" : ".so"))];
        kept = path.size() > kept.size() ? path : kept;
    }
    QMap<QString, QStringList> folders;
    for (const auto& [stem, path] : longest.asKeyValueRange()) {
        if (longest.contains(stem.left(stem.lastIndexOf('/') + 1) + (platform::isWindows ? "cudnn" : "libcudnn"))) {
            folders[parentOf(path)] << path;
        }
    }
    return folders;
}

[[noreturn]] void refuseWithoutLibraries(const Content& content) {
    const QString here = platform::isWindows ? "Windows" : "Linux";
    for (const auto& [system, pattern] : {std::pair{"Windows", R"(\Acudnn.*\.dll\z)"},
                                          {"Linux", R"(\Alibcudnn.*\.so)"},
                                          {"macOS", R"(\Alibcudnn.*\.dylib\z)"}}) {
        if (system != here && !content.named(QRegularExpression(pattern)).isEmpty()) {
            throw wrongCudnnArchive(
                "other-os", Tr::tr("%1 is cuDNN for %2, and this computer runs %3.").arg(content.given, system, here),
                Tr::tr("Download the one for %1.").arg(here));
        }
    }
    throw wrongCudnnArchive(
        "not-cudnn", Tr::tr("%1 holds no cuDNN library.").arg(content.given),
        Tr::tr("Give cuDNN's tarball or its local repository package, not the -dev or samples package."));
}

QStringList chooseLibraries(const Content& content, const QString& platform, int cudaMajor, bool& cudaIsKnown,
                            const Cancellation& cancellation) {
    const QString ourCpu = platform.section('-', 1);
    QStringList chosen;
    QStringList otherCpus;
    QStringList otherCudas;
    const QMap<QString, QStringList> folders = librariesByFolder(content);
    for (const QStringList& libraries : folders) {
        if (const QString cpu = cpuOf(content.full(libraries.first())); !cpu.isEmpty() && cpu != ourCpu) {
            otherCpus << cpu;
            continue;
        }
        QStringList paths;
        std::ranges::transform(libraries, std::back_inserter(paths),
                               [&](const QString& path) { return content.full(path); });
        int major = cudaMajorLoadedBy(paths, ArchiveLimits().bytes, cancellation);
        major = major != 0 ? major : cudaHintIn(libraries.first());
        major = major != 0 ? major : cudaHintIn(nameOf(content.given));
        if (major == cudaMajor || (major == 0 && !cudaIsKnown)) {
            chosen = libraries;
            cudaIsKnown = major != 0;
        } else {
            otherCudas << QString::number(major);
        }
    }
    if (!chosen.isEmpty()) {
        return chosen;
    }
    if (!otherCudas.isEmpty()) {
        otherCudas.removeDuplicates();
        throw wrongCudnnArchive("other-cuda",
                                Tr::tr("%1 is cuDNN for CUDA %2, and the toolkit is CUDA %3.")
                                    .arg(content.given, otherCudas.join(", "), QString::number(cudaMajor)),
                                Tr::tr("Download the one for CUDA %1.").arg(cudaMajor));
    }
    if (!otherCpus.isEmpty()) {
        throw wrongCudnnArchive("other-cpu",
                                Tr::tr("%1 is cuDNN for the CPU architecture %2, and this computer is %3.")
                                    .arg(content.given, otherCpus.first(), ourCpu),
                                Tr::tr("Download the one for %1.").arg(ourCpu));
    }
    refuseWithoutLibraries(content);
}

/// Headers and static libraries may lie in folders of their own, one for each CUDA.
void addMatching(LocalCudnn& cudnn, const Content& content, const QRegularExpression& pattern, const QString& folder,
                 int hint) {
    for (const QString& path : content.named(pattern)) {
        if (const int own = cudaHintIn(path); own == hint || own == 0 || hint == 0) {
            cudnn.files[folder + nameOf(path)] = content.full(path);
        }
    }
}

} // namespace

bool isCudnnFile(const QString& name) {
    // cudnn_frontend is another product, which people keep beside it.
    static const QRegularExpression pattern(
        R"(\A(lib)?cudnn(?!_frontend)[\w.]*?\.(h|a|lib|dll|dylib|so(\.[\d.]+)?)\z)");
    return pattern.match(name).hasMatch();
}

bool LocalCudnn::hasHeaders() const {
    return std::any_of(files.keyBegin(), files.keyEnd(),
                       [](const QString& path) { return path.startsWith("include/"); });
}

qint64 LocalCudnn::bytes() const {
    qint64 sum = 0;
    for (const QString& source : files) {
        sum += QFileInfo(source).size();
    }
    return sum;
}

LocalCudnn openLocalCudnn(const QString& path, const QString& scratch, const QString& platform, int cudaMajor,
                          const Cancellation& cancellation) {
    static const QRegularExpression header(R"(\Acudnn(?!_frontend)\w*\.h\z)");
    static const QRegularExpression staticLibrary(platform::isWindows ? R"(\Acudnn\w*\.lib\z)"
                                                                      : R"(\Alibcudnn\w*\.a\z)");
    static const QRegularExpression licence(R"(\A(LICENSE|License.txt|NVIDIA_SLA.*|copyright)\z)");
    const Content content = listContent(path, unpackCudnnDownload(path, scratch, cancellation), cancellation);
    LocalCudnn cudnn;
    const QStringList libraries = chooseLibraries(content, platform, cudaMajor, cudnn.cudaIsKnown, cancellation);
    for (const QString& library : libraries) {
        cudnn.files[(platform::isWindows ? "bin/" : "lib/") + nameOf(library)] = content.full(library);
    }
    const int hint = cudaHintIn(libraries.first());
    addMatching(cudnn, content, header, "include/", hint);
    addMatching(cudnn, content, staticLibrary, platform::isWindows ? "lib/x64/" : "lib/", hint);
    addMatching(cudnn, content, licence, "licenses/cudnn/", hint);
    for (const auto& [place, source] : cudnn.files.asKeyValueRange()) {
        if (cudnn.version.isEmpty() && place.startsWith("include/")) {
            cudnn.version = cudnnVersionInHeaders(parentOf(source));
        }
    }
    if (cudnn.version.isEmpty()) {
        cudnn.version = versionInLibraryName(nameOf(libraries.first()));
    }
    if (cudnn.version.isEmpty()) {
        throw wrongCudnnArchive("not-cudnn", Tr::tr("Nothing in %1 tells which cuDNN it is.").arg(path),
                                Tr::tr("Give the download as it came from NVIDIA."));
    }
    return cudnn;
}

void stageLocalCudnn(const LocalCudnn& cudnn, StagedTree& tree, const Cancellation& cancellation) {
    for (const auto& [place, source] : cudnn.files.asKeyValueRange()) {
        copyInto(tree, place, source, place.contains(".so"), cancellation);
        if (const QString copied = tree.inventory()[place].sha256; cudnn.hashes.value(place, copied) != copied) {
            throw Error(ErrorCode::HashMismatch, Tr::tr("%1 has changed since it was checked.").arg(source),
                        Tr::tr("Try again."));
        }
    }
    // Debian packages hold cudnn_v9.h, and leave the plain name to update-alternatives.
    static const QRegularExpression suffix(R"(_v\d+(?=\.[ha]\z))");
    for (const QString& place : cudnn.files.keys()) {
        tree.addLink(QString(place).remove(suffix), nameOf(place));
    }
    addLibraryLinks(tree);
}

} // namespace gpusetup

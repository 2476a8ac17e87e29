#include "flow/pinned_stack.h"

#include "base/json.h"
#include "base/text.h"
#include "flow/pipeline.h"
#include "platform/sha256.h"
#include "source/wheel_index.h"
#include "unpack/extract.h"

#include <QRegularExpression>

namespace gpusetup {
namespace {

constexpr int pinnedFormat = 1;

const QStringList& layoutNames() {
    static const QStringList names{"redist", "redist-tool", "nvidia-wheel", "package"};
    return names;
}

const QStringList& partNames() {
    static const QStringList names{"cuda", "cudnn", "framework", "driver"};
    return names;
}

constexpr std::array singleFiles{std::pair{"uv", &PinnedStack::uv}, std::pair{"python", &PinnedStack::python},
                                 std::pair{"cudnn_archive", &PinnedStack::cudnnArchive},
                                 std::pair{"driver", &PinnedStack::driver},
                                 std::pair{"vc_runtime", &PinnedStack::vcRuntime}};

QJsonObject downloadJson(const Download& download) {
    QJsonObject json{{"name", download.name},
                     {"project", orNull(download.project)},
                     {"version", download.version},
                     {"url", download.url.toString(QUrl::RemoveUserInfo | QUrl::FullyEncoded)},
                     {"host", orNull(download.url.host())},
                     {"sha256", download.sha256},
                     {"size", download.size},
                     {"license", orNull(download.licence)},
                     {"part", partNames().at(static_cast<int>(download.part))},
                     {"layout", layoutNames().at(static_cast<int>(download.layout))}};
    if (!download.localCopy.isEmpty()) {
        json["copy"] = download.localCopy;
    }
    return json;
}

QJsonObject localCudnnJson(const LocalCudnn& cudnn) {
    QJsonArray files;
    for (const QString& place : cudnn.files.keys()) {
        files.append(QJsonObject{{"place", place}, {"from", cudnn.files[place]}, {"sha256", cudnn.hashes[place]}});
    }
    return {{"version", cudnn.version.text()}, {"files", files}};
}

/// Names end up in paths and in other programs' arguments.
class Reader {
  public:
    explicit Reader(const QString& origin) : _origin(origin) {}

    void require(bool holds, const QString& member) const {
        if (!holds) {
            throw Error(ErrorCode::BadInputFile,
                        Tr::tr("In %1, \"%2\" is missing or has a wrong value.").arg(_origin, member),
                        Tr::tr("Make the file again with this gpusetup, and don't edit it."));
        }
    }

    void requireWord(const QString& text, const QString& member) const {
        static const QRegularExpression word(R"(\A\w[\w.+!-]{0,100}\z)");
        require(word.match(text).hasMatch(), member);
    }

    Download download(const QJsonObject& json) const {
        const qsizetype part = partNames().indexOf(json["part"].toString());
        const qsizetype layout = layoutNames().indexOf(json["layout"].toString());
        require(part >= 0 && layout >= 0, "layout");
        Download read{json["name"].toString(),      json["project"].toString(),  json["version"].toString(),
                      QUrl(json["url"].toString()), json["sha256"].toString(),   json["size"].toInteger(),
                      static_cast<Part>(part),      static_cast<Layout>(layout), json["copy"].toString(),
                      json["license"].toString()};
        requireWord(read.name, "name");
        requireWord(read.version, "version");
        require(!read.fileName().isEmpty() && !read.fileName().startsWith('.') && !read.fileName().contains('\\'),
                "url");
        require(isSha256(read.sha256) && read.size >= 0, "sha256");
        require(read.url.isLocalFile() || read.url.scheme() == "https" || read.url.scheme() == "http", "url");
        return read;
    }

    LocalCudnn localCudnn(const QJsonObject& json) const {
        LocalCudnn cudnn{.version = versionAt(json, "version")};
        for (const QJsonValue file : json["files"].toArray()) {
            const QString place = safeEntryPath(file["place"].toString());
            require(isSha256(file["sha256"].toString()) &&
                        (isCudnnFile(place.section('/', -1)) || place.startsWith("licenses/")),
                    "place");
            cudnn.files[place] = file["from"].toString();
            cudnn.hashes[place] = file["sha256"].toString();
        }
        return cudnn;
    }

  private:
    const QString& _origin;
};

} // namespace

void PinnedStack::forEachFile(const std::function<void(Download&)>& change) {
    std::ranges::for_each(toolkit, change);
    std::ranges::for_each(packages, change);
    for (const auto& [key, member] : singleFiles) {
        if (std::optional<Download>& file = this->*member) {
            change(*file);
        }
    }
}

QList<Download> PinnedStack::files() const {
    QList<Download> all;
    PinnedStack(*this).forEachFile([&](const Download& file) { all << file; });
    return distinctDownloads(all);
}

QMap<QString, QString> PinnedStack::packageVersions() const {
    QMap<QString, QString> versions;
    for (const Download& package : packages) {
        versions[canonicalProject(package.name)] = package.version;
    }
    return versions;
}

QJsonObject toJson(const PinnedStack& stack) {
    QJsonObject json{{"format", pinnedFormat},
                     {"plan", toJson(stack.plan)},
                     {"source", sourceName(stack.source)},
                     {"components", QJsonArray::fromStringList(stack.components)},
                     {"toolkit", arrayOf(stack.toolkit, downloadJson)},
                     {"packages", arrayOf(stack.packages, downloadJson)},
                     {"local_cudnn", stack.localCudnn ? QJsonValue(localCudnnJson(*stack.localCudnn)) : QJsonValue()}};
    for (const auto& [key, member] : singleFiles) {
        const std::optional<Download>& file = stack.*member;
        json[key] = file ? QJsonValue(downloadJson(*file)) : QJsonValue();
    }
    return json;
}

PinnedStack pinnedStackFromJson(const QJsonObject& json, const QString& origin) {
    if (json["format"].toInt() > pinnedFormat) {
        throw Error(ErrorCode::BadInputFile, Tr::tr("%1 was written by a newer gpusetup.").arg(origin),
                    Tr::tr("Update gpusetup."));
    }
    const Reader reader(origin);
    reader.require(json["format"].toInt() == pinnedFormat, "format");
    const auto download = [&](const QJsonObject& item) { return reader.download(item); };
    PinnedStack stack{planFromJson(json["plan"].toObject()),
                      json["source"] == "pypi" ? Source::Pypi : Source::Nvidia,
                      stringsOf(json["components"]),
                      listOf(json["toolkit"], download),
                      listOf(json["packages"], download),
                      {},
                      {}};
    for (const auto& [key, member] : singleFiles) {
        if (json[key].isObject()) {
            stack.*member = download(json[key].toObject());
        }
    }
    if (json["local_cudnn"].isObject()) {
        stack.localCudnn = reader.localCudnn(json["local_cudnn"].toObject());
    }
    reader.require(!stack.plan.cuda || !stack.plan.cuda->version.isEmpty(), "cuda.version");
    if (const std::optional<FrameworkPlan>& framework = stack.plan.framework) {
        reader.require(QStringList{"torch", "tensorflow", "jax"}.contains(framework->name) &&
                           !framework->python.isEmpty(),
                       "framework");
        reader.requireWord(framework->build, "framework.build");
    }
    return stack;
}

Plan adoptPlan(Plan plan, const Catalog& catalog, const Machine& machine) {
    if (plan.cuda) {
        const CudaRelease* series = catalog.cudaSeries(plan.cuda->version.series());
        plan.cuda->oldNvlink = series != nullptr && series->oldNvlink;
    }
    if (plan.framework) {
        const Version wanted = plan.framework->python;
        const auto python =
            std::ranges::find_if(machine.pythons, [&](const Python& here) { return here.version.startsWith(wanted); });
        plan.framework->pythonPath = python == machine.pythons.end() ? QString() : python->path;
    }
    return plan;
}

} // namespace gpusetup

#include "cli/options.h"

#include "base/text.h"
#include "cli/answer_file.h"
#include "plan/tutorial.h"
#include "platform/tree.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gpusetup::cli {
namespace {

QString tutorialText(const QString& textOrFile) {
    static const QRegularExpression fileName(R"(\A[^\s=]+\.(txt|in|ya?ml)\z)");
    const bool isFile =
        (QFileInfo::exists(textOrFile) && !QFileInfo(textOrFile).isDir()) || fileName.match(textOrFile).hasMatch();
    return isFile ? decodeText(readUsersFile(textOrFile)) : textOrFile;
}

/// Insertions, deletions, changes and swaps of neighbours.
int typosBetween(QStringView one, QStringView other, int most) {
    while (!one.isEmpty() && !other.isEmpty() && one[0] == other[0]) {
        one = one.mid(1);
        other = other.mid(1);
    }
    if (one.isEmpty() || other.isEmpty() || most == 0) {
        return static_cast<int>(std::max(one.size(), other.size()));
    }
    const bool swapped = one.size() > 1 && other.size() > 1 && one[0] == other[1] && one[1] == other[0];
    const int skip = swapped ? 2 : 1;
    return 1 + std::min({typosBetween(one.mid(1), other, most - 1), typosBetween(one, other.mid(1), most - 1),
                         typosBetween(one.mid(skip), other.mid(skip), most - 1)});
}

OptionGroup wantOptions() {
    return {Tr::tr("What to install (V is a version, its beginning, or \"latest\")"),
            {{"cuda", "V|none", Tr::tr("the CUDA toolkit")},
             {"cudnn", "V|none", "cuDNN"},
             {"torch", "V|none", Tr::tr("PyTorch, the default framework; 2.6.0+cu124 names the build too")},
             {"tensorflow", "V", Tr::tr("TensorFlow in place of PyTorch")},
             {"jax", "V", Tr::tr("JAX in place of PyTorch")},
             {"python", "V", Tr::tr("the framework's Python")},
             {"components", "A,B", Tr::tr("parts of the toolkit, by NVIDIA's names; also \"default\" and \"all\"")},
             {"keep-driver", {}, Tr::tr("plan only with the present driver")},
             {"update-driver", {}, Tr::tr("plan with the newest driver")},
             {"answers", "FILE", Tr::tr("take the options from an answer file; those given here win")},
             {"like", "TEXT|FILE", Tr::tr("follow a tutorial's pip, uv or conda line, or a requirements file")}}};
}

OptionGroup whatIfOptions() {
    return {Tr::tr("Suppose another computer"),
            {{"gpu", "NAME|ID", Tr::tr("a GPU, by name or as VENDOR:DEVICE; repeat it for several")},
             {"driver", "V|none", Tr::tr("NVIDIA's driver, as a version or a branch")},
             {"os", "SYSTEM", Tr::tr("linux, windows or wsl")},
             {"arch", "CPU", Tr::tr("x86_64 or aarch64")},
             {"machine", "FILE", Tr::tr("the output of detect --json")}}};
}

OptionGroup whereOptions() {
    return {Tr::tr("Where"),
            {{"scope", "user|system", Tr::tr("for you, or for all users (the default for root)")},
             {"prefix", "DIR", Tr::tr("the CUDA directory")},
             {"venv", "DIR", Tr::tr("the virtual environment")},
             {"library-path", {}, Tr::tr("put the toolkit on the library path, even beside a framework")},
             {"no-library-path", {}, Tr::tr("never do that")},
             {"no-modify-env", {}, Tr::tr("leave the shells' start-up files alone")}}};
}

OptionGroup fromOptions() {
    return {Tr::tr("From where"),
            {{"source", "SOURCE", Tr::tr("auto, nvidia or pypi")},
             {"mirror", "URL|DIR", Tr::tr("a copy of NVIDIA's tree, with cuda/redist and cudnn/redist in it")},
             {"index-url", "URL", Tr::tr("a Python package index in place of PyPI")},
             {"driver-package", "FILE", Tr::tr("NVIDIA's driver installer, on Windows")},
             {"cudnn-archive", "FILE", Tr::tr("a cuDNN that you downloaded: an archive, a .deb or a folder")}}};
}

} // namespace

QList<OptionGroup> planningOptions() {
    return {wantOptions(), whatIfOptions(), whereOptions(), fromOptions()};
}

QString didYouMean(const QString& typed, const QStringList& known) {
    const int most = typed.size() > 5 ? 2 : 1;
    const auto typos = [&](const QString& name) {
        return typed.size() > 3 && name.contains(typed) ? 1 : typosBetween(typed.toLower(), name, most);
    };
    const auto closest = std::ranges::min_element(known, {}, typos);
    return closest != known.end() && typos(*closest) <= most ? Tr::tr("Did you mean \"%1\"?").arg(*closest) + ' '
                                                             : QString();
}

OptionGroup commonOptions() {
    return {Tr::tr("For every command"),
            {{"json", {}, Tr::tr("print one JSON object; progress goes to standard error")},
             {"catalog", "FILE", Tr::tr("a newer catalog than the built-in one")},
             {"help", {}, Tr::tr("show this help")}}};
}

Arguments::Arguments(const QString& command, const QStringList& words, const QList<OptionGroup>& groups,
                     int mostPositional)
    : _command(command) {
    _parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    QStringList withValue;
    QStringList known;
    for (const OptionGroup& group : groups) {
        for (const Option& option : group.options) {
            const bool hasShortForm = option.name == "help" || option.name == "yes";
            _parser.addOption({hasShortForm ? QStringList{option.name.left(1), option.name} : QStringList{option.name},
                               {},
                               option.value});
            known << "--" + option.name;
            withValue += option.value.isEmpty() ? QStringList() : QStringList{option.name};
        }
    }
    if (!_parser.parse(QStringList{"gpusetup"} + words)) {
        const QString unknown = _parser.unknownOptionNames().value(0);
        throw usageError(unknown.isEmpty() ? _parser.errorText()
                                           : Tr::tr("%1 has no option --%2.").arg(command, unknown),
                         didYouMean("--" + unknown, known));
    }
    if (known.contains("--answers") && has("answers")) {
        _parser.parse(QStringList{"gpusetup"} + readAnswerFile(value("answers")) + words);
    }
    for (const QString& name : withValue) {
        // An empty value is often an unset variable in a script, and a dash the next option.
        for (const QString& given : _parser.values(name)) {
            if (given.trimmed().isEmpty() || (given.startsWith("--") && !given.contains(' '))) {
                throw usageError(Tr::tr("--%1 needs a value.").arg(name));
            }
        }
    }
    if (const QStringList extra = _parser.positionalArguments().mid(mostPositional); !extra.isEmpty()) {
        throw usageError(
            Tr::tr("\"%1\" was not expected. A value with spaces needs quotes around it.").arg(extra.first()));
    }
}

Error Arguments::usageError(const QString& message, const QString& hint) const {
    return {ErrorCode::Usage, message, hint + Tr::tr("See: gpusetup %1 --help").arg(_command)};
}

bool Arguments::has(const QString& name) const {
    return _parser.isSet(name);
}

QString Arguments::value(const QString& name) const {
    return _parser.value(name);
}

QString Arguments::choice(const QString& name, const QStringList& allowed) const {
    QString chosen = value(name).trimmed().toLower();
    if (has(name) && !allowed.contains(chosen)) {
        throw usageError(Tr::tr("--%1 takes %2, not \"%3\".").arg(name, allowed.join(", "), value(name)),
                         didYouMean(chosen, allowed));
    }
    return chosen;
}

void Arguments::refuseBoth(const QString& one, const QString& other) const {
    if (has(one) && has(other)) {
        throw usageError(Tr::tr("--%1 and --%2 contradict each other.").arg(one, other));
    }
}

void Arguments::readWants(Request& request) const {
    if (has("like")) {
        followTutorial(request, tutorialText(value("like")));
    }
    QStringList frameworks{"torch", "tensorflow", "jax"};
    frameworks.removeIf([&](const QString& name) { return !has(name) || value(name).trimmed().toLower() == "none"; });
    if (frameworks.size() > 1) {
        throw usageError(Tr::tr("One install holds one framework. Run it once for each: they can stand side by side."));
    }
    if (const QString name = frameworks.value(0, request.frameworkName); has(name)) {
        setFramework(request, name, value(name));
    }
    request.cuda = has("cuda") ? parseCudaWant(value("cuda")) : request.cuda;
    request.cudnn = has("cudnn") ? parseWant("--cudnn", value("cudnn")) : request.cudnn;
    request.python = has("python") ? parseWant("--python", value("python")) : request.python;
    if (request.python.none) {
        throw usageError(Tr::tr("--python takes a version. To do without a framework, give --torch none."));
    }
    static const QRegularExpression separators(R"([,\s]+)");
    request.components =
        _parser.values("components").join(',').toLower().replace('-', '_').split(separators, Qt::SkipEmptyParts);
    refuseBoth("keep-driver", "update-driver");
    if (has("keep-driver") || has("update-driver")) {
        request.driver = has("keep-driver") ? DriverChoice::Keep : DriverChoice::Update;
    }
}

std::optional<Scope> Arguments::scope() const {
    const QString name = choice("scope", {"user", "system"});
    return name.isEmpty() ? std::nullopt : std::optional(name == "user" ? Scope::User : Scope::System);
}

Request Arguments::request() const {
    Request request;
    readWants(request);
    request.scope = scope();
    request.prefix = value("prefix");
    request.venv = value("venv");
    refuseBoth("library-path", "no-library-path");
    if (has("library-path") || has("no-library-path")) {
        request.libraryPath = has("library-path");
    }
    request.modifyEnvironment = !has("no-modify-env");
    if (const QString source = choice("source", {"auto", "nvidia", "pypi"}); source == "nvidia" || source == "pypi") {
        request.source = source == "pypi" ? Source::Pypi : Source::Nvidia;
    }
    request.driverPackage = value("driver-package");
    request.mirror = value("mirror");
    request.indexUrl = value("index-url");
    request.cudnnArchive = value("cudnn-archive");
    return request;
}

WhatIf Arguments::whatIf() const {
    const QString cpu =
        choice("arch", {"x86_64", "amd64", "aarch64", "arm64"}).replace("amd64", "x86_64").replace("arm64", "aarch64");
    return {_parser.values("gpu"), has("driver") ? std::optional(parseDriver(value("driver"))) : std::nullopt,
            osKindOf(choice("os", {"linux", "windows", "wsl"})), cpu, value("machine")};
}

} // namespace gpusetup::cli

#include "cli/arguments.h"

#include "base/json.h"
#include "base/text.h"
#include "cli/settings_file.h"
#include "cli/suggestion.h"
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

/// The option itself, and those that it takes the place of.
QStringList rivalsOf(const QString& name) {
    for (const QStringList& rivals : {QStringList{"torch", "tensorflow", "jax"},
                                      {"keep-driver", "update-driver"},
                                      {"library-path", "no-library-path"},
                                      {"bundle", "from-lock"}}) {
        if (rivals.contains(name)) {
            return rivals;
        }
    }
    return {name};
}

} // namespace

Arguments::Arguments(const QString& command, const QStringList& words, const QList<OptionGroup>& groups,
                     int mostPositional, const QString& systemRoot)
    : _command(command) {
    _parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    QStringList withValue;
    for (const OptionGroup& group : groups) {
        for (const Option& option : group.options) {
            const bool hasShortForm = option.name == "help" || option.name == "yes";
            _parser.addOption({hasShortForm ? QStringList{option.name.left(1), option.name} : QStringList{option.name},
                               {},
                               option.value});
            _known << option.name;
            withValue += option.value.isEmpty() ? QStringList() : QStringList{option.name};
        }
    }
    if (!_parser.parse(QStringList{"gpusetup"} + words)) {
        const QString unknown = _parser.unknownOptionNames().value(0);
        throw usageError(
            unknown.isEmpty() ? _parser.errorText() : Tr::tr("%1 has no option --%2.").arg(command, unknown),
            didYouMean("--" + unknown, QStringList(_known).replaceInStrings(QRegularExpression("^"), "--")));
    }
    QStringList all = words;
    if (has("answers") && !has("help")) {
        const QJsonObject answers = readSettingsFile(value("answers"), answerKeys());
        all = takeDefaults(answers) + all;
        _guidance.locked = answers["locked"].toBool(true) ? answers.keys() : QStringList();
        _guidance.locked.removeIf([&](const QString& name) { return !takes(name); });
        _parser.parse(QStringList{"gpusetup"} + all);
    }
    if (const QString policy = platform::policyFile(systemRoot);
        (takes("proxy") || takes("cuda")) && !has("help") && platform::exists(policy)) {
        readPolicy(policy, all);
        _parser.parse(QStringList{"gpusetup"} + all);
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

QStringList Arguments::takeDefaults(QJsonObject settings) {
    _guidance.contact = _guidance.contact.isEmpty() ? settings.value("contact").toString() : _guidance.contact;
    for (const QString& name : settings.keys()) {
        if (!takes(name) || std::ranges::any_of(rivalsOf(name), [&](const QString& rival) { return has(rival); })) {
            settings.remove(name);
        }
    }
    return optionsIn(settings);
}

void Arguments::readPolicy(const QString& path, QStringList& words) {
    const QJsonObject policy = readSettingsFile(path, policyKeys());
    words = takeDefaults(policy) + words;
    for (const QString& key : policy.keys().filter("allowed-")) {
        QList<VersionRule>& rules = _allowed[key.section('-', 1)];
        try {
            for (const QString& text :
                 policy[key].isString() ? QStringList{policy[key].toString()} : stringsOf(policy[key])) {
                if (const Want want = parseWant(key, text); !want.none) {
                    rules << want.rule;
                }
            }
        } catch (const Error& error) {
            throw settingsFault(path, key, error.message(), error.remedy());
        }
    }
}

Catalog Arguments::catalog() const {
    Catalog catalog = Catalog::load(value("catalog"));
    catalog.allowed = _allowed;
    return catalog;
}

Error Arguments::usageError(const QString& message, const QString& hint) const {
    return {ErrorCode::Usage, message, hint + Tr::tr("See: gpusetup %1 --help").arg(_command)};
}

bool Arguments::has(const QString& name) const {
    return takes(name) && (_parser.isSet(name) || (name == "yes" && has("quiet")));
}

QString Arguments::value(const QString& name) const {
    return takes(name) ? _parser.value(name) : QString();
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
        values("components").join(',').toLower().replace('-', '_').split(separators, Qt::SkipEmptyParts);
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
    request.lock = value(_command == "install" && has("lock") ? "lock" : "from-lock");
    request.bundle = value("bundle");
    if (!request.lock.isEmpty()) {
        refuseBoth(has("from-lock") ? "from-lock" : "lock", "bundle");
    }
    request.proxy = value("proxy");
    request.caFile = value("ca-file");
    return request;
}

WhatIf Arguments::whatIf() const {
    const QString cpu =
        choice("arch", {"x86_64", "amd64", "aarch64", "arm64"}).replace("amd64", "x86_64").replace("arm64", "aarch64");
    return {values("gpu"), has("driver") ? std::optional(parseDriver(value("driver"))) : std::nullopt,
            osKindOf(choice("os", {"linux", "windows", "wsl"})), cpu, value("machine")};
}

} // namespace gpusetup::cli

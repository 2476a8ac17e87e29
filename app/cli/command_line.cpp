#include "base/language.h"
#include "base/log.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/render.h"
#include "cli/shell_help.h"
#include "cli/terminal.h"
#include "platform/system.h"

#include <QJsonDocument>
#include <QScopeGuard>

namespace gpusetup::cli {
namespace {

QList<CommandSpec> allCommands();

Answer manualCommand(const Context& /*context*/) {
    const QString page = manPage(allCommands());
    return {{{"manual", page}}, page};
}

Answer completionsCommand(const Context& context) {
    const QString shell = context.arguments.positional();
    if (!QStringList{"bash", "zsh", "fish", "powershell"}.contains(shell)) {
        throw context.arguments.usageError(Tr::tr("Name the shell: bash, zsh, fish or powershell."));
    }
    const QString script = completionScript(shell, allCommands());
    return {{{"script", script}}, script};
}

QList<CommandSpec> allCommands() {
    const QString own = Tr::tr("Options");
    const Option yes{"yes", {}, Tr::tr("don't ask")};
    const QList<OptionGroup> planning = planningOptions();
    const OptionGroup installing{own,
                                 {yes,
                                  {"accept-license", {}, Tr::tr("accept NVIDIA's licences")},
                                  {"dry-run", {}, Tr::tr("list the steps, and change nothing")},
                                  {"no-verify", {}, Tr::tr("leave out the final checks")}}};
    return {
        {"detect",
         {},
         Tr::tr("show what this computer has"),
         detectCommand,
         {},
         {"gpusetup detect --json > machine.json"}},
        {"plan",
         {},
         Tr::tr("show what would be installed, and why"),
         planCommand,
         planning,
         {"gpusetup plan --gpu \"RTX 4060\" --driver 550", "gpusetup plan --like \"pip install torch==2.1.2\""}},
        {"install",
         {},
         Tr::tr("install CUDA, cuDNN and a framework, and check them"),
         installCommand,
         planning + QList{installing},
         {"gpusetup install", "gpusetup install --cuda none", "gpusetup install --torch 2.6 --yes --accept-license",
          "gpusetup install --cuda none --cudnn-archive cudnn.tar.xz --prefix /usr/local/cuda"}},
        {"verify", "[ID]", Tr::tr("run the checks again"), verifyCommand, {}, {"gpusetup verify"}},
        {"resume", {}, Tr::tr("go on after the restart"), resumeCommand, {}, {"gpusetup resume"}},
        {"doctor",
         {},
         Tr::tr("find out why the GPU set-up is broken, and mend it"),
         doctorCommand,
         {{own,
           {{"fix", {}, Tr::tr("make the repairs")},
            {"undo", {}, Tr::tr("take the last repair back")},
            yes,
            {"python-exe", "PATH", Tr::tr("the interpreter to examine")},
            {"report", "FILE", Tr::tr("write an HTML page for a ticket")},
            {"torch", "V", Tr::tr("the PyTorch to swap in, in place of the nearest that fits")},
            {"index-url", "URL", Tr::tr("a Python package index in place of PyPI")}}}},
         {"gpusetup doctor", "gpusetup doctor --fix --python-exe ComfyUI/python_embeded/python.exe"}},
        {"explain",
         "[FILE]",
         Tr::tr("explain an error message, from FILE or standard input"),
         explainCommand,
         {},
         {"python train.py 2>&1 | gpusetup explain"}},
        {"list", {}, Tr::tr("show what gpusetup has installed"), listCommand, {}, {"gpusetup list"}},
        {"use", "ID", Tr::tr("make new terminals use another install"), useCommand, {}, {"gpusetup use cuda-13.0"}},
        {"env",
         "[ID]",
         Tr::tr("print an install's settings, for one shell"),
         envCommand,
         {{own,
           {{"shell", platform::scriptDialects().join('|'),
             Tr::tr("which kind of shell; sh serves bash and zsh too")}}}},
         {"eval \"$(gpusetup env cuda-13.0)\""}},
        {"uninstall",
         "ID",
         Tr::tr("take an install back"),
         uninstallCommand,
         {{own,
           {yes,
            {"keep-venv", {}, Tr::tr("leave the virtual environment")},
            {"remove-driver",
             {},
             Tr::tr("also take back a driver that gpusetup installed; then ID may be left out")}}}},
         {"gpusetup uninstall cuda-13.0"}},
        {"cache",
         "[show|clear]",
         Tr::tr("show or clear the downloads"),
         cacheCommand,
         {{own,
           {{"clear", {}, Tr::tr("the same as \"clear\"")},
            {"scope", "user|system", Tr::tr("only this scope's cache")},
            yes}}},
         {"gpusetup cache clear"}},
        {"completions",
         "SHELL",
         Tr::tr("print the completions for bash, zsh, fish or powershell"),
         completionsCommand,
         {},
         {"source <(gpusetup completions bash)"}},
        {"manual", {}, Tr::tr("print the man page"), manualCommand, {}, {"gpusetup manual | man -l -"}},
        {"catalog",
         {},
         Tr::tr("validate the catalog, and show its date"),
         catalogCommand,
         {{own, {{"table", {}, Tr::tr("print what each GPU gets, as Markdown")}}}},
         {"gpusetup catalog --catalog newer.json"}},
    };
}

QString examplesText(const QStringList& examples) {
    return '\n' + Tr::tr("Examples") + "\n  " + examples.join("\n  ") + '\n';
}

Answer textAnswer(const QString& key, const QString& text) {
    return {{{key, text.trimmed()}}, text};
}

QString helpFor(const CommandSpec& command) {
    QString text = Tr::tr("Usage: %1").arg(("gpusetup " + command.name + " [OPTIONS] " + command.operand).trimmed()) +
                   "\n  " + command.summary + '\n';
    for (const OptionGroup& group : command.groups) {
        QList<PlanRow> rows;
        for (const Option& option : group.options) {
            rows.append({("--" + option.name + ' ' + option.value).leftJustified(20), option.help});
        }
        text += '\n' + group.title + '\n' + table(rows);
    }
    return text + examplesText(command.examples);
}

QString overview(const QList<CommandSpec>& commands) {
    QList<PlanRow> rows;
    for (const CommandSpec& command : commands) {
        rows.append({command.name + ' ' + command.operand, command.summary});
    }
    return Tr::tr("gpusetup installs a CUDA, a cuDNN and a PyTorch that work together on your GPU.") + "\n\n" +
           Tr::tr("Usage: %1").arg("gpusetup COMMAND [OPTIONS]") + '\n' + table(rows) + '\n' +
           Tr::tr("Every command takes --json, and --help for its options.") + '\n' +
           examplesText({"gpusetup plan", "gpusetup install", "gpusetup plan --gpu \"GTX 1080\" --driver 580"}) + '\n' +
           Tr::tr("Exit codes") + '\n' + table(exitCodes());
}

Answer dispatch(QStringList words, const Host& host, Progress& progress) {
    const QList<CommandSpec> commands = allCommands();
    // The options of every command may come before its name too.
    qsizetype at = 0;
    while (words.value(at) == "--json" || words.value(at).startsWith("--catalog")) {
        at += words[at] == "--catalog" ? 2 : 1;
    }
    QString name = at < words.size() ? words.takeAt(at) : QString();
    if (name == "--version") {
        return {{{"version", GPUSETUP_VERSION}}, "gpusetup " GPUSETUP_VERSION "\n"};
    }
    if (name == "help" && !words.value(at).isEmpty() && !words[at].startsWith('-')) {
        name = words.takeAt(at);
        words << "--help";
    } else if (name == "help" || name == "--help" || name == "-h" || name.isEmpty()) {
        return textAnswer("help", overview(commands));
    }
    const auto found = std::ranges::find(commands, name, &CommandSpec::name);
    if (found == commands.end()) {
        QStringList names;
        std::ranges::transform(commands, std::back_inserter(names), &CommandSpec::name);
        throw Error(ErrorCode::Usage, Tr::tr("\"%1\" is not a command.").arg(name),
                    didYouMean(name, names) + Tr::tr("See: gpusetup --help"));
    }
    CommandSpec command = *found;
    command.groups << commonOptions();
    const Arguments arguments(name, words, command.groups, command.operand.isEmpty() ? 0 : 1);
    return arguments.has("help") ? textAnswer("help", helpFor(command)) : command.run({arguments, host, progress});
}

} // namespace

QList<PlanRow> exitCodes() {
    QList<PlanRow> codes;
    for (const auto& [outcome, meaning] : {std::pair{Outcome::Done, Tr::tr("done, skipped checks included")},
                                           {Outcome::Failed, Tr::tr("failed, and everything was put back")},
                                           {Outcome::BadInput, Tr::tr("bad usage or a bad input file")},
                                           {Outcome::NoCombination, Tr::tr("no combination satisfies the request")},
                                           {Outcome::CheckFailed, Tr::tr("a check failed, or doctor found an error")},
                                           {Outcome::RestartNeeded, Tr::tr("done so far; restart to go on")},
                                           {Outcome::Busy, Tr::tr("another gpusetup is changing this computer")},
                                           {Outcome::Cancelled, Tr::tr("cancelled")}}) {
        codes.append({QString::number(platform::exitCodeFor(outcome)), meaning});
    }
    return codes;
}

void Context::show(const QString& text) const {
    (arguments.has("json") ? printErr : printOut)(text);
}

void Context::requireWayToAsk(const QString& flag) const {
    if (!arguments.has(flag) && !platform::inputIsTerminal()) {
        throw Error(ErrorCode::ConsentNeeded,
                    flag == "yes"
                        ? Tr::tr("gpusetup asks before it changes anything, and there is no terminal to ask on.")
                        : Tr::tr("NVIDIA's licences must be accepted, and there is no terminal to ask on."),
                    Tr::tr("If you agree, run it again with --%1.").arg(flag));
    }
}

void Context::requireConsent(const QString& flag, const QString& question) const {
    requireWayToAsk(flag);
    if (!arguments.has(flag) && !askYesOrNo(question, progress.cancellation)) {
        progress.cancellation.request();
        progress.cancellation.throwIfRequested();
    }
}

int runCommandLine(const QStringList& words, const Host& host) {
    useLanguage(systemLanguage());
    Progress progress;
    platform::cancelOnInterrupt(&progress.cancellation);
    const auto restore = qScopeGuard([] { platform::cancelOnInterrupt(nullptr); });
    Answer answer;
    try {
        answer = dispatch(words, host, progress);
    } catch (...) {
        answer.failure = Error::current();
        logLine("error: " + answer.failure->message() + ' ' + answer.failure->detail());
    }
    if (words.contains("--json")) {
        answer.json["schema"] = 1;
        answer.json["ok"] = !answer.failure;
        answer.json["error"] = answer.failure ? QJsonValue(answer.failure->toJson()) : QJsonValue();
        printOut(QString::fromUtf8(QJsonDocument(answer.json).toJson()));
    } else {
        printOut(answer.text);
    }
    if (answer.failure) {
        printErr(render(*answer.failure));
    }
    const Outcome success = answer.restartNeeded ? Outcome::RestartNeeded : Outcome::Done;
    return platform::exitCodeFor(answer.failure ? answer.failure->outcome() : success);
}

} // namespace gpusetup::cli

#include "flow/first_steps.h"

#include "apply/lock.h"
#include "apply/store.h"
#include "base/json.h"
#include "base/text.h"
#include "fetch/child_route.h"
#include "platform/process.h"
#include "platform/terminal.h"
#include "platform/tree.h"
#include "probe/helper.h"

#include <QDir>
#include <QJsonDocument>

namespace gpusetup {
namespace {

QProcessEnvironment readyEnvironment(const Record& record) {
    QProcessEnvironment environment = platform::environmentWith(record.settings());
    if (record.python) {
        environment.insert("VIRTUAL_ENV", QDir::toNativeSeparators(record.venv()));
        environment.insert("PATH", QDir::toNativeSeparators(parentOf(platform::venvPython(record.venv()))) +
                                       QDir::listSeparator() + environment.value("PATH"));
    }
    return environment;
}

Command python(const Record& record, const QStringList& arguments) {
    return {platform::venvPython(record.venv()), QStringList{"-I"} + arguments, std::chrono::minutes(30),
            readyEnvironment(record)};
}

} // namespace

void openReadyTerminal(const Record& record) {
    if (!platform::openTerminal(readyEnvironment(record))) {
        throw Error(ErrorCode::FileSystem, Tr::tr("No terminal program was found."),
                    Tr::tr("Open one yourself, and run: %1")
                        .arg(record.python ? platform::venvActivation(record.venv()) : "nvcc --version"));
    }
}

void addJupyterKernel(const Host& host, const Record& record, const QString& indexUrl, Progress& progress) {
    const Folders folders = host.folders(record.scope);
    const Lock lock(folders);
    Command install = python(record, {"-m", "pip", "install", "--disable-pip-version-check", "ipykernel"});
    passRouteOn(install.environment);
    if (!indexUrl.isEmpty()) {
        install.environment.insert("PIP_INDEX_URL", sourceLocation(indexUrl, "--index-url").toEncoded());
    }
    if (const ProcessResult result = runProcess(install, progress.cancellation); !result.succeeded()) {
        throw Error(ErrorCode::PythonFailed, Tr::tr("The Python packages could not be installed."),
                    Tr::tr("Check the connection, and try again."), result.failure());
    }
    const QJsonObject kernel{
        {"argv", QJsonArray{install.program, "-m", "ipykernel_launcher", "-f", "{connection_file}"}},
        {"display_name", record.id},
        {"language", "python"}};
    Store store = Store::load(folders);
    Journal::inTransaction(folders.state, host.onJournalStep, [&](Journal& journal) {
        Record changed = record;
        changed.jupyterKernel = platform::jupyterKernels(host.systemRoot) + "/gpusetup-" + record.id + "/kernel.json";
        journal.putFile(changed.jupyterKernel, QJsonDocument(kernel).toJson());
        store.put(changed);
        store.save(journal);
    });
}

QList<TrainingRun> runExample(const Record& record, Progress& progress) {
    Command command = python(record, {"-"});
    command.input = readFile(":/probes/example.py");
    const ProcessResult result = runProcess(command, progress.cancellation);
    const QList<TrainingRun> runs =
        listOf(answerIn(result.output).value_or(QJsonObject()).value("runs"), [](const QJsonObject& json) {
            TrainingRun run{
                json["device"].toString(), {}, json["images_per_second"].toDouble(), json["accuracy"].toDouble()};
            for (const QJsonValue loss : json["losses"].toArray()) {
                run.losses << loss.toDouble();
            }
            return run;
        });
    if (runs.isEmpty()) {
        throw Error(ErrorCode::PythonFailed, Tr::tr("The example did not run."), Tr::tr("Run gpusetup doctor."),
                    result.failure());
    }
    return runs;
}

} // namespace gpusetup

#include "cli/answer_file.h"

#include "base/json.h"
#include "base/text.h"
#include "flow/answers.h"
#include "platform/tree.h"

namespace gpusetup::cli {
namespace {

/// What the value should have been; empty if it is right.
QString typeFault(const Option& option, const QJsonValue& value) {
    if (option.value.isEmpty()) {
        return value.isBool() ? QString() : Tr::tr("true or false");
    }
    const bool isList = value.isArray() && (option.name == "gpu" || option.name == "components") &&
                        std::ranges::all_of(value.toArray().toVariantList(),
                                            [](const QVariant& item) { return item.typeId() == QMetaType::QString; });
    return value.isString() || isList ? QString() : Tr::tr("text in quotes"); // as a number, 3.10 would be 3.1
}

} // namespace

QStringList readAnswerFile(const QString& path) {
    const QByteArray bytes = readUsersFile(path);
    const QString remedy = Tr::tr("Its keys are the options that gpusetup plan --help lists.");
    QJsonObject answers = parseObject(bytes, ErrorCode::BadInputFile, path, remedy);
    const auto refuse = [&](const QString& key, const QString& fault, const QString& advice) {
        const QString text = decodeText(bytes);
        const qsizetype at = text.indexOf(QRegularExpression('"' + QRegularExpression::escape(key) + R"("\s*:)"));
        return Error(ErrorCode::BadInputFile,
                     Tr::tr("%1, line %2: %3")
                         .arg(path, QString::number(text.left(std::max<qsizetype>(0, at)).count('\n') + 1), fault),
                     advice);
    };
    if (const QJsonValue format = answers.take("format"); format != answersFormat) {
        throw format.toInt() > answersFormat
            ? refuse("format", Tr::tr("It was written for a newer gpusetup."), Tr::tr("Update gpusetup."))
            : refuse("format", Tr::tr("\"%1\" must be %2.").arg("format").arg(answersFormat), remedy);
    }
    QMap<QString, Option> known;
    for (const OptionGroup& group : planningOptions()) {
        for (const Option& option : group.options) {
            known[option.name] = option;
        }
    }
    known.remove("answers");
    for (const QString& key : answers.keys()) {
        if (!known.contains(key)) {
            throw refuse(key, Tr::tr("\"%1\" is not a key of an answer file.").arg(key),
                         didYouMean(key, known.keys()) + remedy);
        }
        if (const QString wanted = typeFault(known[key], answers.value(key));
            !wanted.isEmpty() && !answers.value(key).isNull()) {
            throw refuse(key, Tr::tr("\"%1\" must be %2.").arg(key, wanted), remedy);
        }
    }
    return optionsIn(answers);
}

} // namespace gpusetup::cli

#include "base/language.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>
#include <QTranslator>

#include <map>
#include <mutex>

namespace gpusetup {
namespace {

struct State {
    std::mutex mutex;
    QString code = "en";
    std::map<QString, QString> used; ///< translation to English
    std::vector<std::unique_ptr<QTranslator>> translators;
};

State& state() {
    static State all;
    return all;
}

class NotingTranslator : public QTranslator {
  public:
    QString translate(const char* context, const char* source, const char* disambiguation, int count) const override {
        QString translated = QTranslator::translate(context, source, disambiguation, count);
        // The wizard's words reach no log, and a single word could be part of a path.
        if (!translated.isEmpty() && (qstrcmp(context, "Tr") == 0 || qstrcmp(context, "Data") == 0) &&
            QByteArrayView(source).contains(' ') && translated != source) {
            const std::scoped_lock lock(state().mutex);
            state().used.emplace(translated, source);
        }
        return translated;
    }
};

QString untranslated(const QString& text, const QString& translation, QString english) {
    static const QRegularExpression placeholder(R"(\\%(\d|n))");
    QString pattern = QRegularExpression::escape(translation);
    pattern.replace(placeholder, "(?<p\\1>.*?)").replace(QRegularExpression(R"(\.\*\?\)\z)"), ".*)");
    const QRegularExpressionMatch match = QRegularExpression("(?Js)" + pattern).match(text);
    if (!match.hasMatch()) {
        return text;
    }
    for (const QChar name : QStringLiteral("123456789n")) {
        english.replace(QString('%') + name, match.captured(QString('p') + name));
    }
    return text.left(match.capturedStart()) + english + text.mid(match.capturedEnd());
}

} // namespace

QList<Language> languages() {
    return {{"en", "English"}, {"de", "Deutsch"}, {"es", "Español"}, {"fr", "Français"},
            {"ru", "Русский"}, {"ja", "日本語"},  {"ko", "한국어"},  {"zh_CN", "简体中文"}};
}

QString systemLanguage() {
    for (const QString& name : QLocale::system().uiLanguages()) {
        const QLocale wanted(name);
        for (const Language& language : languages()) {
            if (const QLocale offered(language.code);
                offered.language() == wanted.language() && offered.script() == wanted.script()) {
                return language.code;
            }
        }
    }
    return "en";
}

QString currentLanguage() {
    return state().code;
}

void useLanguage(const QString& code) {
    state().translators.clear();
    state().code = code;
    const QLocale locale(code);
    QLocale::setDefault(locale.language() == QLocale::system().language() ? QLocale::system() : locale);
    for (const QString name : {"qtbase_", "gpusetup_"}) {
        if (auto translator = std::make_unique<NotingTranslator>();
            code != "en" && translator->load(":/translations/" + name + code + ".qm")) {
            QCoreApplication::installTranslator(translator.get());
            state().translators.push_back(std::move(translator));
        }
    }
}

QString inEnglish(QString text) {
    const std::scoped_lock lock(state().mutex);
    std::vector<std::pair<QString, QString>> longestFirst(state().used.begin(), state().used.end());
    std::ranges::sort(longestFirst, std::greater{}, [](const auto& pair) { return pair.first.size(); });
    for (const auto& [translation, english] : longestFirst) {
        static const QRegularExpression placeholder("%[0-9n]");
        const QString words = std::ranges::max(translation.split(placeholder), {}, &QString::size).trimmed();
        text = words.size() > 1 && text.contains(words) ? untranslated(text, translation, english) : text;
    }
    return text;
}

} // namespace gpusetup

#include "editor/shared/text/Translated.h"

#include "gamecore/base/Decimal.h"

#include <QCoreApplication>
#include <QLocale>
#include <QStringList>

namespace quarters {

namespace {

class QtLanguage final : public Language {
public:
    std::string translate(std::string_view context, std::string_view source,
                          std::optional<int> count) const override
    {
        const QString words = QCoreApplication::translate(
            std::string(context).c_str(), std::string(source).c_str(), nullptr, count.value_or(-1));
        // Where there is no translation, English makes the plural.
        return Language::translate(context, words.toStdString(), count);
    }

    std::string number(std::int64_t scaled, int decimals) const override
    {
        const QLocale locale;
        if (decimals == 0)
            return locale.toString(static_cast<qlonglong>(scaled)).toStdString();
        return locale
            .toString(static_cast<double>(scaled) / static_cast<double>(powerOfTen(decimals)), 'f', decimals)
            .toStdString();
    }
};

} // namespace

QString translated(const Text& text)
{
    return QString::fromStdString(text.in(QtLanguage()));
}

QString translated(const Problems& problems)
{
    QStringList lines;
    for (const Problem& problem : problems)
        lines << translated(problem.withKey());
    return lines.join(u'\n');
}

QString translatedPresetWords(const std::string& words)
{
    return QCoreApplication::translate("Presets", words.c_str());
}

QString messagesOf(const Problems& problems)
{
    constexpr std::size_t shown = 3;
    QStringList lines;
    for (std::size_t i = 0; i < problems.size() && i < shown; ++i)
        lines << translated(problems[i].message);
    return lines.join(u'\n') + (problems.size() > shown ? QStringLiteral(" …") : QString());
}

QString searchable(const QString& text)
{
    return text.normalized(QString::NormalizationForm_D).toCaseFolded().removeIf([](QChar letter) {
        return letter.isMark();
    });
}

} // namespace quarters

#include "app/store/text/Names.h"

#include "editor/shared/text/Translated.h"

namespace quarters {

QString tidyName(const QString& typed, int maxLength)
{
    constexpr char32_t nonJoiner = 0x200c; // Both are part of emoji and of several scripts.
    constexpr char32_t joiner = 0x200d;
    constexpr char32_t firstTag = 0xe0020; // Tags spell out the flags of regions.

    std::u32string letters = typed.normalized(QString::NormalizationForm_C).toStdU32String();
    std::erase_if(letters, [](char32_t letter) {
        if (QChar::category(letter) == QChar::Other_Format)
            return letter != nonJoiner && letter != joiner && letter < firstTag;
        return QChar::category(letter) == QChar::Other_Control && !QChar::isSpace(letter);
    });
    QString name = QString::fromStdU32String(letters).simplified().left(maxLength);
    if (!name.isEmpty() && name.back().isHighSurrogate())
        name.chop(1);
    return name.trimmed();
}

QString shownGoal(const Text& byTheRules, const std::string& authorsWords)
{
    return authorsWords.empty() ? translated(byTheRules)
                                : tidyName(translatedPresetWords(authorsWords), maxHintLength);
}

} // namespace quarters

#include "app/store/packs/PackEntry.h"

#include "app/store/text/Names.h"
#include "editor/shared/text/Translated.h"

#include <QDateTime>
#include <QLocale>

namespace quarters {

QString PackEntry::title() const
{
    if (kind == Kind::Daily)
        return translated(phrase("Packs", "Daily"));
    return isBuiltIn() ? translatedPresetWords(pack.name) : shownPresetName(pack.name);
}

QString solverName()
{
    return translated(phrase("Packs", "The computer"));
}

QString PackEntry::author() const
{
    const QString name = shownPresetName(pack.author);
    return name.isEmpty() ? translated(phrase("Packs", "The author")) : name;
}

QString shownDate(const Pack& pack)
{
    return pack.date == 0
        ? QString()
        : QLocale().toString(QDateTime::fromSecsSinceEpoch(pack.date), QLocale::ShortFormat);
}

PresetEntry LevelRef::entry() const
{
    const PackLevel& level = **this;
    PresetEntry entry{.preset = level.preset,
                      .path = owner->path + u'#' + QString::number(index + 1),
                      .builtIn = owner->isBuiltIn(),
                      .isOfPack = true,
                      .format = level.game->format(level.preset.rules)};
    if (entry.title().isEmpty())
        entry.preset.name
            = translated(phrase("Packs", "Level %1").arg(static_cast<std::int64_t>(index + 1))).toStdString();
    return entry;
}

QString LevelRef::prover() const
{
    return (*this)->isProvedBySolver() ? solverName() : owner->author();
}

QString LevelRef::title() const
{
    if (owner->kind != PackEntry::Kind::Daily)
        return QString::number(index + 1) + QStringLiteral(". ") + entry().title();
    return day() == QDate::currentDate() ? translated(phrase("Packs", "Today"))
                                         : QLocale().standaloneDayName(day().dayOfWeek());
}

} // namespace quarters

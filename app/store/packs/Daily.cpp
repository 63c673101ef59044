#include "app/store/packs/Daily.h"

#include "app/formats/PresetFormat.h"
#include "app/store/files/Files.h"
#include "app/store/packs/DailyRecipes.h"

#include <QDateTime>

namespace quarters {

PackLevel dailyLevel(QDate date, const GameList& games)
{
    static const Json book = parseJson(readFile(QStringLiteral(":/packs/daily.json"), maxPresetBytes));
    Preset preset = presetOfDay(book, static_cast<int>(date.toJulianDay()), games);
    preset.name = "Daily " + date.toString(Qt::ISODate).toStdString();
    return {findGame(games, preset.game), preset};
}

SharedPack dailyPack(QDate today, const GameList& games)
{
    constexpr int daysOnOffer = 7;
    PackEntry entry{.path = "daily/" + today.toString(Qt::ISODate), .kind = PackEntry::Kind::Daily};
    for (int age = 0; age < daysOnOffer; ++age)
        entry.pack.levels.push_back(dailyLevel(today.addDays(-age), games));
    return std::make_shared<const PackEntry>(std::move(entry));
}

int dailyStreak(QDate today, const Wins& wins, const GameList& games)
{
    const auto wasWonOn = [&](QDate day) {
        return std::ranges::any_of(wins.ranked(dailyLevel(day, games)), [day](const EnteredWin& win) {
            return QDateTime::fromSecsSinceEpoch(win.playedAt).date() == day;
        });
    };
    int streak = wasWonOn(today) ? 1 : 0;
    for (QDate day = today.addDays(-1); wasWonOn(day); day = day.addDays(-1))
        ++streak;
    return streak;
}

} // namespace quarters

#include "app/store/packs/Daily.h"

#include "app/formats/PresetFormat.h"
#include "app/store/files/Files.h"
#include "app/store/packs/DailyRecipes.h"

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
    PackEntry entry{
        .path = "daily/" + today.toString(Qt::ISODate), .kind = PackEntry::Kind::Daily, .newestDay = today};
    for (int age = 0; age < daysOnOffer; ++age)
        entry.pack.levels.push_back(dailyLevel(today.addDays(-age), games));
    return std::make_shared<const PackEntry>(std::move(entry));
}

int dailyStreak(QDate today, const Wins& wins, const GameList& games)
{
    const auto wasWonOn = [&](QDate day) {
        return std::ranges::count(wins.ranked(dailyLevel(day, games)), day, &EnteredWin::day) > 0;
    };
    // Somebody who has travelled west may have won tomorrow's level already.
    QDate day = today.addDays(1);
    while (day >= today && !wasWonOn(day))
        day = day.addDays(-1);
    int streak = 0;
    for (; wasWonOn(day); day = day.addDays(-1))
        ++streak;
    return streak;
}

} // namespace quarters

#include "app/store/packs/Daily.h"

#include "app/formats/PresetFormat.h"
#include "app/store/files/Files.h"
#include "app/store/packs/DailyRecipes.h"
#include "app/store/packs/DailyStock.h"

namespace quarters {

namespace {

/// Earlier days have the levels that the recipes give.
constexpr int firstDayOfStock = 2'461'438; // 2027-02-01

int numberOf(QDate date)
{
    return static_cast<int>(date.toJulianDay());
}

const Json& recipeBook()
{
    static const Json book = parseJson(readFile(QStringLiteral(":/packs/daily.json"), maxPresetBytes));
    return book;
}

/// The games take the same turns as in the recipes.
StockLevel levelInStock(QDate date, const GameList& games)
{
    const Json& turns = recipeBook().at("turns");
    const int day = numberOf(date);
    const int count = static_cast<int>(turns.size());
    return {findGame(games, turns[day % count].front().at("game").get<std::string>()),
            (day - firstDayOfStock) / count};
}

} // namespace

PackLevel dailyLevelByRecipe(QDate date, const GameList& games)
{
    const Preset preset = presetOfDay(recipeBook(), numberOf(date), games);
    return {findGame(games, preset.game), preset};
}

PackLevel dailyLevel(QDate date, const GameList& games)
{
    PackLevel level = numberOf(date) < firstDayOfStock ? dailyLevelByRecipe(date, games)
                                                       : levelInStock(date, games).proved();
    level.preset.name = "Daily " + date.toString(Qt::ISODate).toStdString();
    return level;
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
        const auto isWon = [&](const PackLevel& level) {
            return std::ranges::count(wins.ranked(level), day, &EnteredWin::day) > 0;
        };
        // Quarters 1 gives every day the recipe's level, and a win that it has stored still counts.
        return (numberOf(day) >= firstDayOfStock && isWon(levelInStock(day, games).unproved()))
            || isWon(dailyLevelByRecipe(day, games));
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

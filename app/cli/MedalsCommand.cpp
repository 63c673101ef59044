#include "app/cli/Commands.h"
#include "app/cli/UserScores.h"
#include "app/formats/Json.h"
#include "app/store/packs/Daily.h"
#include "app/store/packs/PackStore.h"

namespace quarters::cli {

namespace {

/// The wins of the profile of that name, and those of a guest of that name.
Wins winsOfPerson(const QString& name, ScoreStore& store)
{
    const UserProfiles user;
    const Profile* profile = user.profiles.named(name);
    Wins wins = Wins::readAll(store);
    wins.keepOnly([&](const EnteredWin& win) {
        if (profile != nullptr && win.owner == profile->id)
            return true;
        // What a removed profile has won is a guest's, until a new profile takes the name.
        const bool isGuests = win.owner == guestOwner
            || (profile == nullptr && win.owner != remoteOwner && user.profiles.withId(win.owner) == nullptr);
        return isGuests && win.name.compare(tidyName(name), Qt::CaseInsensitive) == 0;
    });
    return wins;
}

void printMedals(const std::string& packName, const Pack& pack, const Wins& wins)
{
    constexpr std::array keys{"none", "bronze", "silver", "gold", "author"};
    for (int number = 0; const PackLevel& level : pack.levels) {
        ++number;
        if (const Medal medal = wins.medalOf(level); medal != Medal::None) {
            Json line{{"pack", packName},
                      {"level", level.preset.name},
                      {"medal", keys.at(static_cast<std::size_t>(medal))},
                      {"number", number},
                      {"game", level.game->id}};
            if (level.isProvedBySolver())
                line["provedBy"] = solverKey;
            printLine(compactJson(line));
        }
    }
}

void runMedals(const Invocation& invocation)
{
    const QStringList names = namesGiven(invocation);
    if (names.size() > 1)
        throw UsageError(QStringLiteral("Give one --name."));
    ScoreStore store = userScores(invocation);
    store.file().verify();
    const Wins wins = winsOfPerson(names.front(), store);
    const Problems problems = PackStore(invocation.games()).readAll([&](const PackEntry& entry) {
        printMedals(entry.pack.name, entry.pack, wins);
    });
    printMedals("Daily", dailyPack(QDate::currentDate(), invocation.games())->pack, wins);
    for (const Problem& problem : problems)
        printNote(problem.message.english());
}

} // namespace

Command medalsCommand()
{
    return {"medals",
            {},
            "Print a JSON line for each level on which a person has a medal.",
            {{"name", "NAME", "Whose medals: a profile, or a guest."}},
            runMedals};
}

} // namespace quarters::cli

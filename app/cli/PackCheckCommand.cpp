#include "app/cli/Commands.h"
#include "app/formats/Json.h"
#include "app/store/packs/PackCheck.h"
#include "app/store/packs/PackStore.h"

namespace quarters::cli {

namespace {

Json lineOfLevel(const PackLevel& level)
{
    const bool isDuel = level.ranking == Ranking::Duel;
    const bool isTimed = isDuel || level.ranking == Ranking::FastestWin;
    std::pair measure = isTimed ? std::pair("ticks", &Win::ticks) : std::pair("score", &Win::score);
    if (level.ranking == Ranking::FewestMoves)
        measure = {"moves", &Win::moves};
    Json line{{"name", level.preset.name},
              {"game", level.game->id},
              {"proved", level.result.has_value()},
              {"medals", nullptr},
              {"measure", measure.first}};
    if (!level.result)
        return line;
    constexpr std::array keys{"author", "gold", "silver", "bronze"};
    for (std::size_t index = 0; index < allMedals.size(); ++index) {
        Json& figure = line["medals"][keys[index]];
        if (const std::optional<Win> mark = markFor(allMedals[index], *level.result))
            figure = std::invoke(measure.second, *mark);
    }
    if (isDuel)
        line["roundsLost"] = level.result->roundsLost;
    if (level.isProvedBySolver())
        line["provedBy"] = solverKey;
    return line;
}

void runPackCheck(const Invocation& invocation)
{
    Pack pack = PackStore(invocation.games()).find(invocation.argument(0));
    Problems problems;
    for (const Problems& faults : PackChecker(invocation.games()).prove(pack))
        problems.insert(problems.end(), faults.begin(), faults.end());
    for (const PackLevel& level : pack.levels)
        printLine(compactJson(lineOfLevel(level)));
    refuseIfAny(std::move(problems));
}

} // namespace

Command packCheckCommand()
{
    return {"pack check",
            {"FILE|NAME"},
            "Play every proof of a pack, and print a JSON line for each level.",
            {},
            runPackCheck};
}

} // namespace quarters::cli

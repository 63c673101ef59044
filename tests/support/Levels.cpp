#include "tests/support/Levels.h"

#include "app/formats/InputsFormat.h"
#include "gamecore/Catalog.h"
#include "gamecore/match/Playback.h"
#include "gamecore/match/Session.h"
#include "tests/support/Matches.h"

namespace quarters::test {

Preset straightLevel(const std::string& name, int distance)
{
    const Setup setup
        = setupOf(findGame(catalog(), "snake"),
                  {"width=" + std::to_string(distance + 4), "height=4", "wrap=false", "movesPerSecond=4",
                   "startLength=1", "rankBy=time", R"(starts=[[0,0,"right"]])",
                   drawing("walls", {std::string(distance, '.') + '*'})});
    return {.game = "snake", .name = name, .rules = setup.rules};
}

Preset cellarDuel(const std::string& opponent)
{
    const Setup setup
        = setupOf(findGame(catalog(), "blockade"),
                  {"width=12", "height=5", "roundsToWin=1", R"(starts=[[0,0,"right"],[0,4,"right"]])",
                   drawing("walls", {"", "", "", "###", "..#"})});
    return {.game = "blockade", .name = "Cellar", .rules = setup.rules, .opponents = {opponent}};
}

Replay runOf(const Preset& level, std::string_view inputs, std::uint64_t seed)
{
    const GameDefinition& game = findGame(catalog(), level.game);
    Session session({Setup::of(game, level.rules, seed), lineupAgainst(level.opponents), level.name});
    const Script script = readInputs(inputs, game, 1);
    for (Input input; !session.match().isOver(); input.clear()) {
        appendEventsAt(session.match().ticks(), script, input);
        session.step(input);
    }
    return session.replay();
}

Pack packOf(const std::string& name, const std::vector<Preset>& levels, const std::string& author)
{
    Pack pack{name, author};
    for (const Preset& level : levels) {
        Playback proof(runOf(level));
        proof.runToEnd();
        pack.levels.emplace_back(findGame(catalog(), level.game), level).prove(proof.replay(), proof.match());
    }
    return pack;
}

} // namespace quarters::test

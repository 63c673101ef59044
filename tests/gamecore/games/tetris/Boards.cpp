#include "tests/gamecore/games/tetris/Boards.h"

#include "app/formats/Assignments.h"
#include "app/formats/PresetFormat.h"
#include "gamecore/base/Words.h"
#include "tests/support/SourceTree.h"

#include <sstream>

namespace quarters::tetris {

Well wellOf(const Words& rows)
{
    const CellGrid grid = CellGrid::fromRows(rows);
    Well well(grid.width(), grid.height());
    for (const Cell cell : grid.filledCells())
        well.fill(cell, Well::garbage);
    return well;
}

std::string startBoard(const Words& rows)
{
    return test::drawing("startBoard", rows);
}

std::string gravity(std::string_view msPerRow)
{
    return R"(speedLevels=[{"from":0,"msPerRow":)" + std::string(msPerRow) + "}]";
}

Match stillMatch(const Words& changes, const Words& handling, std::uint64_t seed)
{
    const GameDefinition& game = definition();
    const RuleValues still = withAssignments(game.rules, game.rules.defaults(), {gravity("0")});
    Setup setup = Setup::of(game, withAssignments(game.rules, still, changes), seed);
    setup.options[0] = withAssignments(game.options, setup.options[0], handling);
    return Match(setup);
}

Setup presetSetup(const std::string& name, const Words& changes, std::uint64_t seed)
{
    const GameDefinition& game = definition();
    return Setup::of(game, withAssignments(game.rules, test::shippedPreset(game, name).rules, changes), seed);
}

void tap(Match& match, std::string_view buttons)
{
    std::istringstream words{std::string(buttons)};
    for (std::string word; words >> word;) {
        const std::size_t star = word.find('*');
        for (int left = star == std::string::npos ? 1 : std::stoi(word.substr(star + 1)); left > 0; --left)
            play(match, 1, "0 1 " + word.substr(0, star));
    }
}

const Tetris& gameOf(const Match& match)
{
    return GameWrapper<Tetris>::unwrap(match.game());
}

Words stackOf(const Match& match)
{
    const Well& well = gameOf(match).well();
    return well.lettersFrom(well.top());
}

} // namespace quarters::tetris

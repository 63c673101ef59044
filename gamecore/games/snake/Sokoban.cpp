#include "gamecore/games/snake/Sokoban.h"

#include "gamecore/base/Words.h"
#include "gamecore/games/snake/Rules.h"
#include "gamecore/games/snake/SokobanText.h"
#include "gamecore/grid/FloodFill.h"
#include "gamecore/grid/WallPadding.h"
#include "gamecore/logic/Vocabulary.h"

#include <algorithm>
#include <memory>

namespace quarters::snake {

namespace {

Cell sizeOf(const SokobanBoard& board)
{
    return {static_cast<int>(std::ranges::max_element(board.rows, {}, &std::string::size)->size()),
            static_cast<int>(board.rows.size())};
}

/// Why the level cannot be played; empty if it can.
Text faultOf(const SokobanBoard& board)
{
    for (std::size_t y = 0; y < board.rows.size(); ++y) {
        const std::string_view row = board.rows[y];
        const std::size_t wrong = row.find_first_not_of(sokobanCharacters);
        if (wrong == std::string_view::npos)
            continue;
        if (row[wrong] == '\t')
            return phrase("Snake", "Line %1 has a tab, whose width is not clear.").arg(board.lineNumbers[y]);
        if (row[wrong] >= '0' && row[wrong] <= '9') {
            return phrase("Snake", "Line %1 has a number. Write out each cell of the row.")
                .arg(board.lineNumbers[y]);
        }
        return phrase("Snake", R"(Line %1 has "%2", which means nothing in Sokoban.)")
            .arg(board.lineNumbers[y])
            .arg(excerpt(charactersOf(row.substr(wrong)).front()));
    }
    if (const int players = board.count(sokobanPlayers); players != 1)
        return phrase("Snake", "It must have one player, but has %1.").arg(players);
    const int crates = board.count(sokobanCrates);
    if (crates == 0)
        return phrase("Snake", "It has no crate.");
    if (const int targets = board.count(sokobanTargets); targets != crates) {
        return phrase("Snake", "It must have as many crates as targets, but has %1 and %2.")
            .arg(crates)
            .arg(targets);
    }
    if (const Cell size = sizeOf(board); std::max(size.x, size.y) > Arena::maxSide) {
        return phrase("Snake", "It has %1×%2 cells, and a side can have at most %3.")
            .arg(size.x)
            .arg(size.y)
            .arg(Arena::maxSide);
    }
    if (2 * crates > logic::maxThings)
        return phrase("Snake", "It has more than %1 crates.").arg(logic::maxThings / 2);
    return {};
}

/// That symbol in each cell that holds one of those characters.
CellGrid cellsWith(const SokobanBoard& board, std::string_view characters, char symbol)
{
    const Cell size = sizeOf(board);
    CellGrid cells(size.x, size.y);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < std::ssize(board.rows[y]); ++x) {
            if (characters.find(board.rows[y][x]) != std::string_view::npos)
                cells.set({x, y}, symbol);
        }
    }
    return cells;
}

/// Whether the player can walk to the edge of the drawing.
bool isOpen(const CellGrid& walls, Cell start)
{
    FloodFill fill;
    fill.run(Arena{walls.width(), walls.height()}, start, [&](Cell cell) { return !walls.isFilled(cell); });
    return std::ranges::any_of(fill.cells(), [&](Cell cell) {
        return std::ranges::any_of(allDirections,
                                   [&](Direction way) { return !walls.contains(cell + offset(way)); });
    });
}

Record recordOf(std::initializer_list<std::pair<std::string, std::string>> words)
{
    return {RuleValues(words.begin(), words.end())};
}

Record layerOf(std::string name, const CellGrid& things)
{
    return {{{"name", std::move(name)}, {"rows", things.cropped(Anchor::Top)}}};
}

ForeignLevel puzzleOf(const SokobanBoard& board)
{
    const CellGrid walls = cellsWith(board, "#", CellGrid::solid);
    const CellGrid arena = paddedWithWalls(walls, Rules::minSide);
    const Cell start = cellsWith(board, sokobanPlayers, CellGrid::solid).filledCells().front();
    const Records kinds{recordOf({{"name", "crate"}, {"symbol", "c"}, {"look", "crate"}, {"touch", "push"}}),
                        recordOf({{"name", "target"}, {"symbol", "t"}, {"look", "target"}})};
    const Records layers{layerOf("targets", cellsWith(board, sokobanTargets, 't')),
                         layerOf("crates", cellsWith(board, sokobanCrates, 'c'))};
    const Record winning{{{"when", Records{recordOf({{"covered", "target"}, {"by", "crate"}})}},
                          {"do", Records{recordOf({{"end", "win"}})}}}};
    ForeignLevel level{.rules = {{"width", arena.width()},
                                 {"height", arena.height()},
                                 {"wrap", false},
                                 {"players", 1},
                                 {"teams", NumberList()},
                                 {"fruitCount", 0},
                                 {"startLength", 1},
                                 {"stepByKey", true},
                                 {"rankBy", std::string("moves")},
                                 {"walls", arena},
                                 {"starts", Starts{{start, Direction::Up}}},
                                 {"kinds", kinds},
                                 {"layers", layers},
                                 {"logic", Records{winning}}},
                       .author = board.author,
                       .goal = phrase("Snake", "Cover every target with a crate"),
                       .scenery = "factory"};
    if (isOpen(walls, start))
        level.notes.push_back(phrase("Snake", "The walls have a gap. Check that no row is missing."));
    if (board.count("$") == 0)
        level.notes.push_back(
            phrase("Snake", "Every target is covered already, so the level is won at once."));
    return level;
}

} // namespace

ForeignPages readSokoban(std::string_view text)
{
    const auto boards = std::make_shared<const std::vector<SokobanBoard>>(sokobanBoardsIn(text));
    const auto levelAt = [boards](std::size_t page) {
        const SokobanBoard& board = (*boards)[page];
        const Text fault = faultOf(board);
        if (fault.isEmpty())
            return puzzleOf(board);
        const Text which = board.title.empty()
            ? phrase("Snake", "Sokoban level %1 of %2, from line %3, cannot be played. %4")
            : phrase("Snake", R"(Sokoban level %1 of %2, "%5", from line %3, cannot be played. %4)");
        throw Refusal(which.arg(static_cast<int>(page) + 1)
                          .arg(std::ssize(*boards))
                          .arg(board.lineNumbers.front())
                          .arg(fault)
                          .arg(excerpt(board.title)));
    };
    return {boards->size(), levelAt, [boards](std::size_t page) { return (*boards)[page].title; }};
}

} // namespace quarters::snake

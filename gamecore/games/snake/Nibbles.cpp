#include "gamecore/games/snake/Nibbles.h"

#include "gamecore/base/DrawnLines.h"
#include "gamecore/base/Words.h"
#include "gamecore/game/Input.h"
#include "gamecore/grid/Maze.h"

#include <algorithm>

namespace quarters::snake {

namespace {

constexpr int nibblesWidth = 92;
constexpr int nibblesHeight = 66;
constexpr int wormLength = 5;
constexpr DirectionSigns wormStarts{"m▲", "p▶", "o▼", "n◀"};

bool isAmong(std::string_view character, std::string_view all)
{
    return all.find(character) != std::string_view::npos;
}

bool isNibblesWall(std::string_view character)
{
    return isAmong(character, "bcdefghijkl┃━┗┛┏┓┻┣┫┳╋");
}

/// The format has no header. It is known by a long line that holds only its floor, walls and starts.
bool looksLikeNibbles(const std::vector<NumberedLine>& lines)
{
    const auto isLongNibblesLine = [](std::string_view line) {
        const auto characters = charactersOf(trimmed(line.substr(0, 4 * nibblesWidth)));
        return std::ssize(characters) > nibblesWidth / 2
            && std::ranges::all_of(characters, [](std::string_view character) {
                   return isAmong(character, "a.+") || isNibblesWall(character)
                       || directionOfSign(character, wormStarts);
               });
    };
    const auto provesTheFormat = [&](const NumberedLine& line) {
        return line.text.find_first_not_of(". ") != std::string_view::npos && isLongNibblesLine(line.text);
    };
    const auto first = std::span(lines).first(std::min<std::size_t>(lines.size(), nibblesHeight));
    return std::ranges::any_of(first, provesTheFormat)
        && std::ranges::none_of(first, [](const NumberedLine& line) { return isAmong("#", line.text); });
}

/// Warps and their targets keep their letters, each in the one cell that has it.
CellGrid readNibblesCells(const std::vector<NumberedLine>& lines, Starts& starts)
{
    if (std::ssize(lines) != nibblesHeight) {
        throw Refusal(phrase("Snake", "A Nibbles level has %1 lines, but this one has %2.")
                          .arg(nibblesHeight)
                          .arg(std::ssize(lines)));
    }
    CellGrid cells(nibblesWidth, nibblesHeight);
    for (int y = 0; y < nibblesHeight; ++y) {
        const auto characters = charactersOf(trimmed(lines[y].text));
        if (std::ssize(characters) != nibblesWidth) {
            throw Refusal(phrase("Snake", "Line %1 of the Nibbles level must be %2 characters long, not %3.")
                              .arg(lines[y].number)
                              .arg(nibblesWidth)
                              .arg(std::ssize(characters)));
        }
        for (int x = 0; x < nibblesWidth; ++x) {
            const std::string_view character = characters[x];
            if (isNibblesWall(character)) {
                cells.setFilled({x, y}, true);
            } else if (const auto heading = directionOfSign(character, wormStarts)) {
                starts.push_back({{x, y}, heading});
            } else if (isAmong(character, "rstuvwxyz")
                       || (isAmong(character, "QRSTUVWXYZ") && x > 0 && y > 0)) {
                cells.set({x, y}, character.front());
            } else if (!isAmong(character, "a.+")) {
                throw Refusal(
                    phrase("Snake", R"(Line %1, column %2: a Nibbles level cannot have "%3" there.)")
                        .arg(lines[y].number)
                        .arg(x + 1)
                        .arg(excerpt(character)));
            }
        }
    }
    return cells;
}

/// A warp covers 2×2 cells, and has its letter at the bottom right.
void widenWarp(Cell lettered, CellGrid& cells, const Starts& starts)
{
    for (const Cell corner : {Cell{1, 1}, Cell{1, 0}, Cell{0, 1}}) {
        const Cell cell = lettered - corner;
        const bool isTaken
            = portal::isEnd(cells.at(cell)) || std::ranges::count(starts, cell, &StartCell::cell) > 0;
        if (!isTaken)
            cells.set(cell, cells.at(lettered));
    }
}

void turnWarpsIntoPortals(CellGrid& cells, const Starts& starts, std::vector<Text>& notes)
{
    const portal::Links links = portal::linksIn(cells);
    for (std::size_t index = 0; index < links.size(); ++index) {
        const portal::Link& link = links[index];
        const std::string_view letter = portal::letters.substr(index, 1);
        if (link.isOneWay()) {
            for (const Cell lettered : link.entrances)
                widenWarp(lettered, cells, starts);
        } else if (link.isTwoWay() && letter != "Q") {
            notes.push_back(phrase("Snake", "Warp %1 is one cell at each end here, not four.").arg(letter));
        } else if (!link.isUnused()) {
            for (const Cells& some : {link.entrances, link.exits}) {
                for (const Cell cell : some)
                    cells.setFilled(cell, false);
            }
            notes.push_back(phrase("Snake", "Warp %1 leads to no one place, so it is left out.").arg(letter));
        }
    }
}

} // namespace

ForeignPages readNibbles(std::string_view text)
{
    DrawnLines drawn = DrawnLines::in(text);
    drawn.removeBlankLines();
    if (!looksLikeNibbles(drawn.lines))
        return {};

    ForeignLevel level{.notes = drawn.notes};
    Starts starts;
    CellGrid cells = readNibblesCells(drawn.lines, starts);
    turnWarpsIntoPortals(cells, starts, level.notes);
    if (std::ssize(starts) > maxSeats) {
        starts.resize(maxSeats);
        level.notes.push_back(phrase("Levels", "Only the first %1 starts are kept.").arg(maxSeats));
    }
    level.rules = {{"width", nibblesWidth},     {"height", nibblesHeight}, {"wrap", true},
                   {"startLength", wormLength}, {"walls", cells},          {"starts", starts}};
    return ForeignPages::only(std::move(level));
}

} // namespace quarters::snake

#include "gamecore/levels/DrawingText.h"

#include "gamecore/base/Words.h"
#include "gamecore/grid/Maze.h"

#include <algorithm>
#include <set>

namespace quarters {

namespace {

/// The first of each is the one that is written.
constexpr DirectionSigns startArrows{"↑▲^", "→▶>", "↓▼", "←◀<"};

/// Nothing for a character that no drawing has.
std::optional<char> symbolOfCharacter(std::string_view character)
{
    const char first = character.front();
    if (character == "█" || character == "■")
        return CellGrid::solid;
    if (character == "·" || character == "\u00a0" || first == ' ' || first == '_' || first == '-'
        || first == '0')
        return CellGrid::empty;
    const bool isSymbol = first == CellGrid::empty || first == CellGrid::solid || first == Maze::fruit
        || portal::isEnd(first);
    return isSymbol ? std::optional(first) : std::nullopt;
}

/// Also of a row that was copied from a preset file, with its quotes, or from a spreadsheet, with its tabs.
std::vector<std::string_view> cellsOfRow(std::string_view line)
{
    if (std::string_view quoted = trimmed(line); quoted.starts_with('"')) {
        quoted.remove_suffix(quoted.ends_with(',') ? 1 : 0);
        if (quoted.size() > 1 && quoted.ends_with('"'))
            line = quoted.substr(1, quoted.size() - 2);
    }
    if (trimmed(line).find('\t') == std::string_view::npos)
        return charactersOf(line.substr(0, line.find_last_not_of(" \t") + 1));
    std::vector<std::string_view> cells;
    for (std::size_t from = 0; from <= line.size();) {
        const std::size_t end = std::min(line.find('\t', from), line.size());
        const std::string_view field = trimmed(line.substr(from, end - from));
        cells.push_back(field.empty() ? "." : field);
        from = end + 1;
    }
    return cells;
}

/// As the first line of a contest map does.
bool givesASize(std::string_view line)
{
    line = trimmed(line);
    const std::size_t gap = line.find(' ');
    return gap != std::string_view::npos && parseWholeNumber(line.substr(0, gap))
        && parseWholeNumber(line.substr(gap + 1));
}

/// Words are mostly small letters, and rows mostly not.
bool readsAsWords(const CellGrid& cells)
{
    const std::string_view symbols = cells.symbols();
    const auto letters
        = std::ranges::count_if(symbols, [](char symbol) { return portal::isExit(symbol) && symbol != 'x'; });
    const auto filled = std::ssize(symbols) - std::ranges::count(symbols, CellGrid::empty);
    return letters > 1 && 2 * letters > filled;
}

} // namespace

std::string writeRows(const Drawing& drawing)
{
    std::string text;
    for (int y = 0; y < drawing.cells.height(); ++y) {
        for (int x = 0; x < drawing.cells.width(); ++x) {
            const auto start = std::ranges::find(drawing.starts, Cell{x, y}, &StartCell::cell);
            if (start == drawing.starts.end())
                text += drawing.cells.at({x, y});
            else if (start->heading)
                text += charactersOf(startArrows[static_cast<int>(*start->heading)]).front();
            else
                text += static_cast<char>('1' + (start - drawing.starts.begin()));
        }
        text += '\n';
    }
    return text;
}

std::optional<Drawing> readRows(std::string_view text)
{
    std::vector<std::string_view> lines = splitLines(text);
    const auto isBlank
        = [](std::string_view line) { return trimmed(line).empty() || trimmed(line) == "```"; };
    lines.erase(lines.begin(), std::ranges::find_if_not(lines, isBlank));
    while (!lines.empty() && isBlank(lines.back()))
        lines.pop_back();
    if (lines.empty() || givesASize(lines.front()))
        return std::nullopt;

    std::vector<std::string> rows;
    std::vector<std::pair<char, StartCell>>
        starts; // Numbered ones come first, and then arrows in reading order.
    for (const std::string_view line : lines) {
        std::string& row = rows.emplace_back();
        for (const std::string_view character : cellsOfRow(line)) {
            const Cell cell{static_cast<int>(row.size()), static_cast<int>(rows.size()) - 1};
            const std::optional<char> symbol = symbolOfCharacter(character);
            if (const auto heading = directionOfSign(character, startArrows))
                starts.push_back({'9', {cell, heading}});
            else if (character.front() >= '1' && character.front() <= '8')
                starts.push_back({character.front(), {cell}});
            else if (!symbol)
                return std::nullopt;
            row += symbol.value_or(CellGrid::empty);
        }
    }
    if (const auto width = std::ssize(std::ranges::max(rows, {}, &std::string::size));
        std::max(width, std::ssize(rows)) > Arena::maxSide) {
        throw Refusal(phrase("Levels", "The drawing is %1×%2, and no arena is larger than %3×%3.")
                          .arg(width)
                          .arg(std::ssize(rows))
                          .arg(Arena::maxSide));
    }

    Drawing drawing{CellGrid::fromSymbols(rows)};
    if (readsAsWords(drawing.cells))
        return std::nullopt;
    std::ranges::stable_sort(starts, {}, &std::pair<char, StartCell>::first);
    for (const auto& [order, start] : starts)
        drawing.starts.push_back(start);
    return drawing;
}

void adaptToPalette(Drawing& drawing, const DrawnRules& rules, std::vector<Text>& notes)
{
    const std::string known = rules.symbols();
    const auto knows = [&](char symbol) { return known.find(symbol) != std::string::npos; };
    // People type walls as X, and that many cannot be a portal.
    const std::string_view symbols = drawing.cells.symbols();
    const auto crosses = std::ranges::count(symbols, 'X');
    const auto smallCrosses = std::ranges::count(symbols, 'x');
    const bool crossesAreWalls = !knows('X') || smallCrosses > 1 || (smallCrosses == 0 && crosses > 2);

    std::set<std::string> unknown;
    for (const Cell cell : drawing.cells.filledCells()) {
        const char symbol = drawing.cells.at(cell);
        const char capital = portal::isExit(symbol) ? portal::letters[portal::linkOf(symbol)] : symbol;
        if (capital == 'X' && crossesAreWalls) {
            drawing.cells.setFilled(cell, knows(CellGrid::solid));
        } else if (!knows(symbol) && knows(capital)) {
            drawing.cells.set(cell, capital);
        } else if (!knows(symbol)) {
            unknown.insert({symbol});
            drawing.cells.setFilled(cell, symbol != Maze::fruit && knows(CellGrid::solid));
        }
    }
    if (unknown.erase({Maze::fruit}) > 0)
        notes.push_back(phrase("Levels", "Left out: the placed fruit."));
    if (!unknown.empty()) {
        notes.push_back(phrase("Levels", "This game has no %1, so those cells are plain.")
                            .arg(joined({unknown.begin(), unknown.end()})));
    }
    if (std::ssize(drawing.starts) > rules.mostStarts()) {
        drawing.starts.resize(rules.mostStarts());
        notes.push_back(drawing.starts.empty()
                            ? phrase("Levels", "Left out: the starts.")
                            : phrase("Levels", "Only the first %1 starts are kept.").arg(rules.mostStarts()));
    }
}

} // namespace quarters

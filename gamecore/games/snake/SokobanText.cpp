#include "gamecore/games/snake/SokobanText.h"

#include "gamecore/base/DrawnLines.h"
#include "gamecore/base/Words.h"
#include "gamecore/games/snake/SokobanTitles.h"

#include <algorithm>
#include <span>

namespace quarters::snake {

namespace {

bool hasOnly(std::string_view text, std::string_view characters)
{
    return text.find_first_not_of(characters) == std::string_view::npos;
}

/// Web pages draw the floor with no-break spaces, and files that were joined have byte order marks inside.
std::string withPlainSpaces(std::string_view text)
{
    std::string plain;
    for (const std::string_view character : charactersOf(text)) {
        if (character != "\xEF\xBB\xBF")
            plain += character == "\xC2\xA0" ? " " : character;
    }
    return plain;
}

/// The line without a mail's quoting, and without the blanks at its end.
std::string_view unquoted(std::string_view line)
{
    if (line.starts_with('>'))
        line.remove_prefix(line.substr(0, line.find_first_not_of("> ")).rfind('>') + 1);
    return line.substr(0, line.find_last_not_of(" \t") + 1);
}

/// The line without a comment at its end.
std::string_view cellsOf(std::string_view line)
{
    return unquoted(line.substr(0, std::min(line.find(" ;"), line.find("\t;"))));
}

bool hasWord(std::string_view line)
{
    constexpr int shortestWord = 3;
    const auto isLetter = [](char character, bool /*wanted*/) {
        return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
    };
    return std::search_n(line.begin(), line.end(), shortestWord, true, isLetter) != line.end();
}

/// Such as "5#", which some programs write for five walls, with "|" between rows.
bool isShortenedRow(std::string_view cells)
{
    return cells.ends_with('#') && hasOnly(cells, std::string(sokobanCharacters) + "0123456789|");
}

/// Such as "####x". A heading that begins with "##" has a space.
bool isWallWithSlip(std::string_view cells)
{
    return cells.find("##") != std::string_view::npos && cells.find_first_of("; ") == std::string_view::npos;
}

/// A line that is drawn with walls is a row even with a wrong character in it. Its level is then refused,
/// where it would otherwise lose that row or be cut in two.
bool isSokobanRow(const NumberedLine& line)
{
    const std::string_view cells = trimmed(cellsOf(line.text));
    if (hasOnly(cells, sokobanFloor))
        return false;
    const bool isBetweenWalls = cells[cells.find_first_not_of(sokobanFloor)] == '#'
        && cells[cells.find_last_not_of(sokobanFloor)] == '#';
    return hasOnly(cells, sokobanCharacters) || isShortenedRow(cells)
        || ((isBetweenWalls || isWallWithSlip(cells)) && !hasWord(cells));
}

bool hasPlayer(const NumberedLine& line)
{
    return cellsOf(line.text).find_first_of(sokobanPlayers) != std::string_view::npos;
}

/// Some chats and mail programs put a blank line after every line.
void removeDoubleSpacing(std::vector<NumberedLine>& lines)
{
    const auto areBothFilled
        = [](const NumberedLine& a, const NumberedLine& b) { return !a.text.empty() && !b.text.empty(); };
    const auto isPartOfLevel
        = [](const NumberedLine& line) { return isSokobanRow(line) && !hasPlayer(line); };
    if (std::ranges::adjacent_find(lines, areBothFilled) != lines.end()
        || std::ranges::none_of(lines, isPartOfLevel))
        return;
    std::vector<NumberedLine> kept;
    for (std::size_t index = 0; index < lines.size(); index += lines[index].text.empty() ? 1 : 2)
        kept.push_back(lines[index]);
    lines = std::move(kept);
}

SokobanBoard boardOf(std::span<const NumberedLine> lines)
{
    std::string_view indentation = lines.front().text.substr(0, lines.front().text.find_first_not_of(" \t"));
    for (const NumberedLine& line : lines)
        indentation = {indentation.begin(), std::ranges::mismatch(indentation, line.text).in1};
    SokobanBoard board;
    for (const NumberedLine& line : lines) {
        board.rows.emplace_back(cellsOf(line.text.substr(indentation.size())));
        board.lineNumbers.push_back(line.number);
    }
    return board;
}

/// A rule or a frame around a heading is drawn with the same characters, but is no level.
bool isMeantAsLevel(const SokobanBoard& board)
{
    return board.isBalanced() || (board.rows.size() > 1 && board.count("#") > 0 && board.count("@+$*.") > 0);
}

/// A level with one fault counts too, so that the fault can be named. Other drawings that have a "$" use dots
/// for their floor, or have no dots.
bool provesSokoban(const SokobanBoard& board)
{
    const bool isClean = std::ranges::all_of(
        board.rows, [](const std::string& row) { return hasOnly(row, sokobanCharacters); });
    if (isClean && board.isBalanced())
        return true;
    std::ptrdiff_t innerFloor = 0;
    for (const std::string_view row : board.rows) {
        innerFloor += std::ranges::count_if(trimmed(row),
                                            [](char cell) { return hasOnly({&cell, 1}, sokobanFloor); });
    }
    const int dots = board.count(".");
    return (isClean || board.isBalanced()) && board.count("$") > 0 && dots > 0 && dots <= innerFloor;
}

/// The number of rows that the lines begin with. A line of floor alone can be a row, or a rule between two
/// levels. It is a row if only one side of it has a player.
std::size_t heightOfBoard(std::span<const NumberedLine> lines)
{
    const auto isFloor
        = [](const NumberedLine& line) { return !line.text.empty() && hasOnly(line.text, sokobanFloor); };
    auto end = std::ranges::find_if_not(lines, isSokobanRow);
    bool isManned = std::any_of(lines.begin(), end, hasPlayer);
    while (end != lines.begin()) {
        const auto part = std::find_if_not(end, lines.end(), isFloor);
        const auto partEnd = std::find_if_not(part, lines.end(), isSokobanRow);
        const bool isPartManned = std::any_of(part, partEnd, hasPlayer);
        if (part == partEnd || (isManned && isPartManned))
            break;
        isManned = isManned || isPartManned;
        end = partEnd;
    }
    return end - lines.begin();
}

} // namespace

int SokobanBoard::count(std::string_view characters) const
{
    std::ptrdiff_t found = 0;
    for (const std::string& row : rows)
        found += std::ranges::count_if(row, [&](char cell) { return hasOnly({&cell, 1}, characters); });
    return static_cast<int>(found);
}

bool SokobanBoard::isBalanced() const
{
    const int crates = count(sokobanCrates);
    return crates > 0 && crates == count(sokobanTargets) && count(sokobanPlayers) == 1;
}

std::vector<SokobanBoard> sokobanBoardsIn(std::string_view text)
{
    if (text.find_first_of(sokobanCrates) == std::string_view::npos)
        return {};
    const std::string plain = withPlainSpaces(text);
    std::vector<NumberedLine> lines;
    for (const std::string_view line : splitLines(plain))
        lines.push_back({static_cast<int>(lines.size()) + 1, unquoted(line)});
    removeDoubleSpacing(lines);

    std::vector<SokobanBoard> boards;
    std::vector<TextLines> gaps(1);
    for (std::span<const NumberedLine> rest = lines; !rest.empty();) {
        const std::size_t height = heightOfBoard(rest);
        if (height == 0) {
            gaps.back().push_back(trimmed(rest.front().text));
        } else if (SokobanBoard board = boardOf(rest.first(height)); isMeantAsLevel(board)) {
            boards.push_back(std::move(board));
            gaps.emplace_back();
        }
        rest = rest.subspan(std::max<std::size_t>(height, 1));
    }
    if (std::ranges::none_of(boards, provesSokoban))
        return {};
    readTitles(gaps, boards);
    return boards;
}

} // namespace quarters::snake

#include "gamecore/levels/TypedRows.h"

#include "gamecore/base/DrawnLines.h"
#include "gamecore/base/Problem.h"
#include "gamecore/base/Words.h"
#include "gamecore/grid/Arena.h"

#include <algorithm>
#include <map>
#include <optional>

namespace quarters {

namespace {

using RowCells = std::vector<std::string_view>;

bool isSizeLine(std::string_view line)
{
    line = trimmed(line);
    const std::size_t gap = line.find(' ');
    return gap != std::string_view::npos && parseWholeNumber(line.substr(0, gap))
        && parseWholeNumber(line.substr(gap + 1));
}

/// What stands between quotes or brackets, as a row does in a preset file or a program's source.
std::optional<std::string_view> enclosedIn(std::string_view text, std::string_view marks)
{
    text = trimmed(text);
    text.remove_suffix(text.ends_with(',') ? 1 : 0);
    if (text.size() < 2 || text.front() != marks.front() || text.back() != marks.back())
        return std::nullopt;
    return text.substr(1, text.size() - 2);
}

/// Removes the brackets around a list of rows.
void removeOuterBrackets(std::vector<NumberedLine>& lines)
{
    const std::string_view first = trimmed(lines.front().text);
    const std::string_view last = trimmed(lines.back().text);
    if (lines.size() > 2 && (last == "]" || last == "]," || last == "];")) {
        lines.pop_back();
        if (first.ends_with('['))
            lines.erase(lines.begin());
    } else if (lines.size() > 1 && first.starts_with("[[") && last.ends_with("]]")) {
        lines.front().text = first.substr(1);
        lines.back().text = last.substr(0, last.size() - 1);
    }
}

void removeQuotesAndBrackets(std::vector<NumberedLine>& lines)
{
    removeOuterBrackets(lines);
    for (const std::string_view marks : {"[]", "\"\"", "''"}) {
        // In a table whose cells are all quoted, the first and the last quote are not a pair.
        const auto isEnclosed = [&](const NumberedLine& line) {
            const std::optional<std::string_view> inner = enclosedIn(line.text, marks);
            return inner ? inner->find(marks.back()) == std::string_view::npos : trimmed(line.text).empty();
        };
        if (std::ranges::all_of(lines, isEnclosed)) {
            for (NumberedLine& line : lines)
                line.text = enclosedIn(line.text, marks).value_or("");
        }
    }
}

RowCells tableCellsOf(std::string_view line, char separator)
{
    RowCells fields;
    for (std::size_t from = 0; from <= line.size();) {
        const std::size_t end = std::min(line.find(separator, from), line.size());
        std::string_view field = trimmed(line.substr(from, end - from));
        field = enclosedIn(field, "\"\"").value_or(enclosedIn(field, "''").value_or(field));
        fields.push_back(field.empty() ? " " : field);
        from = end + 1;
    }
    return fields;
}

/// The character that parts the cells of a table, if the lines are one.
std::optional<char> separatorOf(const std::vector<NumberedLine>& lines)
{
    if (std::ranges::any_of(lines, [](const NumberedLine& line) {
            return trimmed(line.text).find('\t') != std::string_view::npos;
        }))
        return '\t';
    for (const char separator : {',', ';'}) {
        const auto isTableRow = [&](const NumberedLine& line) {
            const RowCells fields = tableCellsOf(line.text, separator);
            return trimmed(line.text).empty()
                || (fields.size() > 1 && std::ranges::all_of(fields, [](std::string_view field) {
                        return charactersOf(field).size() == 1 || parseWholeNumber(field);
                    }));
        };
        if (std::ranges::all_of(lines, isTableRow))
            return separator;
    }
    return std::nullopt;
}

RowCells cellsOfLine(std::string_view line)
{
    RowCells cells = charactersOf(line.substr(0, line.find_last_not_of(" \t") + 1));
    // A tab only indents. The others cannot be seen: a zero-width space, and what chats put after an emoji.
    std::erase_if(cells,
                  [](std::string_view cell) { return cell == "\t" || cell == "\u200b" || cell == "\ufe0f"; });
    std::ranges::replace(cells, std::string_view("\u00a0"), std::string_view(" "));
    return cells;
}

/// A drawing that writes its empty cells as dots uses spaces only to indent its rows.
void removeIndentation(std::vector<RowCells>& rows)
{
    const auto indentOf = [](const RowCells& row) {
        return std::ranges::find_if(row, [](std::string_view cell) { return cell != " "; }) - row.begin();
    };
    const auto indent = indentOf(std::ranges::min(rows, {}, indentOf));
    for (RowCells& row : rows)
        row.erase(row.begin(), row.begin() + indent);
}

/// Whether a space follows every cell, as in "1 0 0 1", and none stands for a cell.
bool isSpacedOut(const std::vector<RowCells>& rows)
{
    const auto alternates = [](const RowCells& row) {
        for (std::size_t x = 0; x < row.size(); ++x) {
            if ((row[x] == " ") != (x % 2 == 1))
                return false;
        }
        return row.size() > 3;
    };
    const auto hasOtherCell = [&](const RowCells& row) {
        return std::ranges::any_of(row,
                                   [&](std::string_view cell) { return cell != " " && cell != rows[0][0]; });
    };
    return rows.size() > 1 && std::ranges::all_of(rows, alternates)
        && std::ranges::any_of(rows, hasOtherCell);
}

/// A blank line cannot be a row if all other rows reach from one side of the drawing to the other.
bool canHaveBlankRows(const std::vector<NumberedLine>& lines)
{
    const std::size_t width = charactersOf(lines.front().text).size();
    return std::ranges::any_of(lines, [&](const NumberedLine& line) {
        return !line.text.empty() && charactersOf(trimmed(line.text)).size() != width;
    });
}

std::vector<RowCells> cellsOfLines(DrawnLines& drawn)
{
    const bool hasDots = std::ranges::any_of(
        drawn.lines, [](const NumberedLine& line) { return line.text.find('.') != std::string_view::npos; });
    const std::optional<char> separator = separatorOf(drawn.lines);
    if (separator != '\t' && (hasDots || !canHaveBlankRows(drawn.lines)))
        drawn.removeBlankLines();

    std::vector<RowCells> rows;
    rows.reserve(drawn.lines.size());
    for (const NumberedLine& line : drawn.lines)
        rows.push_back(separator ? tableCellsOf(line.text, *separator) : cellsOfLine(line.text));
    if (separator || rows.empty())
        return rows;
    if (hasDots)
        removeIndentation(rows);
    if (isSpacedOut(rows)) {
        for (RowCells& row : rows)
            std::erase(row, " ");
        drawn.notes.push_back(phrase("Levels", "Left out: the space after each cell."));
    }
    return rows;
}

} // namespace

TypedRows TypedRows::in(std::string_view text)
{
    DrawnLines drawn = DrawnLines::in(text);
    TypedRows typed;
    typed.hadSizeLine = drawn.lines.size() > 1 && isSizeLine(drawn.lines.front().text);
    if (typed.hadSizeLine)
        drawn.lines.erase(drawn.lines.begin());
    if (drawn.lines.empty())
        return typed;
    removeQuotesAndBrackets(drawn.lines);

    std::map<std::string_view, int> indices;
    for (const RowCells& cells : cellsOfLines(drawn)) {
        const int line = drawn.lines[typed.rows.size()].number;
        std::vector<int>& row = typed.rows.emplace_back();
        for (const std::string_view cell : cells) {
            const auto [place, isNew] = indices.try_emplace(cell, static_cast<int>(indices.size()));
            if (isNew)
                typed.characters.push_back({std::string(cell), line});
            ++typed.characters[place->second].count;
            row.push_back(place->second);
        }
    }
    typed.notes = std::move(drawn.notes);
    return typed;
}

int TypedRows::width() const
{
    std::size_t widest = 0;
    for (const std::vector<int>& row : rows)
        widest = std::max(widest, row.size());
    return static_cast<int>(widest);
}

int TypedRows::countOf(std::string_view character) const
{
    const auto found = std::ranges::find(characters, character, &Character::text);
    return found != characters.end() ? found->count : 0;
}

void TypedRows::refuseIfTooLarge() const
{
    if (width() > Arena::maxSide || std::ssize(rows) > Arena::maxSide) {
        throw Refusal(phrase("Levels", "The drawing is %1×%2, and no arena is larger than %3×%3.")
                          .arg(width())
                          .arg(std::ssize(rows))
                          .arg(Arena::maxSide));
    }
}

} // namespace quarters

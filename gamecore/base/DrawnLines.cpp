#include "gamecore/base/DrawnLines.h"

#include "gamecore/base/Words.h"

#include <algorithm>
#include <functional>
#include <set>
#include <span>
#include <utility>

namespace quarters {

namespace {

using NumberedLines = std::vector<NumberedLine>;

bool isBlankLine(const NumberedLine& line)
{
    return trimmed(line.text).empty();
}

/// The line without the marks with which mail programs quote it.
std::string_view afterQuoteMarks(const NumberedLine& line)
{
    return trimmed(line.text.substr(std::min(line.text.find_first_not_of("> "), line.text.size())));
}

bool isFence(const NumberedLine& line)
{
    return afterQuoteMarks(line).starts_with("```");
}

/// What a spreadsheet writes between and around its cells.
constexpr std::string_view tableSigns = " \t,;\"";

bool hasText(const NumberedLine& line)
{
    return line.text.find_first_not_of(tableSigns) != std::string_view::npos && trimmed(line.text) != ">";
}

/// Keeps what the first code fence holds, and drops a mail's signature.
void keepMessageBody(NumberedLines& lines)
{
    const auto opening = std::ranges::find_if(lines, isFence);
    if (opening != lines.end() && !std::all_of(opening + 1, lines.end(), isBlankLine))
        lines.erase(lines.begin(), opening + 1);
    lines.erase(std::ranges::find_if(lines, isFence), lines.end());
    lines.erase(std::ranges::find(lines, "-- ", &NumberedLine::text), lines.end());
}

/// Words consist mostly of letters, some of them small, and never have one letter three times in a row.
bool isLineOfWords(std::string_view line)
{
    std::set<std::string_view> letters;
    int balance = 0; // Letters count up, and other signs down.
    bool hasSmallLetter = false;
    std::string_view previous;
    int run = 0;
    for (const std::string_view character : charactersOf(line)) {
        const auto first = static_cast<unsigned char>(character.front());
        // Beyond ASCII, UTF-8 begins the letters of most scripts with these bytes, and drawing signs with
        // others.
        const bool isSmall
            = (first >= 'a' && first <= 'z') || (first >= 0xc3 && first <= 0xed && first != 0xe2);
        run = std::exchange(previous, character) == character ? run + 1 : 1;
        if (isSmall || (first >= 'A' && first <= 'Z')) {
            if (run == 3)
                return false;
            letters.insert(character);
            hasSmallLetter = hasSmallLetter || isSmall;
            ++balance;
        } else if (tableSigns.find(character) == std::string_view::npos && (first < '0' || first > '9')) {
            --balance;
        }
    }
    return balance > 0 && hasSmallLetter && letters.size() > 1;
}

/// Removes blank lines and lines of words above and below the drawing.
void trimToDrawing(NumberedLines& lines)
{
    const auto isRow
        = [](const NumberedLine& line) { return hasText(line) && !isLineOfWords(afterQuoteMarks(line)); };
    // One row of signs among words is a rule or an ellipsis, and no drawing.
    const bool hasRows = std::ranges::count_if(lines, isRow) > 1;
    const std::size_t width = hasRows ? afterQuoteMarks(*std::ranges::find_if(lines, isRow)).size() : 0;
    const auto belongs = [&](const NumberedLine& line) {
        // A row of letters can look like a word, but it is as wide as the other rows.
        const std::string_view text = afterQuoteMarks(line);
        const bool fitsIn = text.size() == width && text.find(' ') == std::string_view::npos;
        return hasText(line) && (!hasRows || fitsIn || isRow(line));
    };
    const auto first = std::ranges::find_if(lines, belongs);
    const auto end = std::find_if(lines.rbegin(), std::make_reverse_iterator(first), belongs).base();
    lines = NumberedLines(first, end);
}

/// Adds a note if those lines hold any text.
void noteLeftOut(std::span<const NumberedLine> lines, std::vector<Text>& notes)
{
    const auto words = std::ranges::find_if(lines, [](const NumberedLine& line) {
        return hasText(line) && !afterQuoteMarks(line).empty() && !isFence(line);
    });
    if (words != lines.end()) {
        notes.push_back(phrase("Levels", R"(Left out: the text from line %1, "%2".)")
                            .arg(words->number)
                            .arg(excerpt(trimmed(words->text))));
    }
}

/// Removes one level of a mail's quoting, if there is one. In a drawing a ">" is a start, but then an empty
/// cell follows it.
bool removeQuoteMarks(NumberedLines& lines)
{
    const auto allStartWith = [&](std::string_view mark) {
        return std::ranges::all_of(lines, [&](const NumberedLine& line) {
            return line.text.starts_with(mark) || isBlankLine(line) || line.text == ">";
        });
    };
    const auto cannotBeStart
        = [](const NumberedLine& line) { return line.text.find_first_not_of(" ._-0*", 1) == 1; };
    const bool hasSpace = allStartWith("> ");
    if (lines.empty() || !(hasSpace || (allStartWith(">") && std::ranges::any_of(lines, cannotBeStart))))
        return false;
    for (NumberedLine& line : lines)
        line.text.remove_prefix(std::min<std::size_t>(hasSpace ? 2 : 1, line.text.size()));
    return true;
}

bool isDoubleSpaced(const NumberedLines& lines)
{
    const auto areBothRows
        = [](const NumberedLine& a, const NumberedLine& b) { return !a.text.empty() && !b.text.empty(); };
    return std::ranges::adjacent_find(lines, areBothRows) == lines.end()
        && std::ranges::count_if(lines, std::not_fn(isBlankLine)) > 2;
}

} // namespace

DrawnLines DrawnLines::in(std::string_view text)
{
    NumberedLines all;
    for (const std::string_view line : splitLines(text))
        all.push_back({static_cast<int>(all.size()) + 1, line});
    DrawnLines drawn{all};
    keepMessageBody(drawn.lines);
    trimToDrawing(drawn.lines);
    constexpr int deepestQuote = 8;
    for (int depth = 0; depth < deepestQuote && removeQuoteMarks(drawn.lines); ++depth)
        trimToDrawing(drawn.lines);
    if (drawn.lines.empty())
        return drawn;
    noteLeftOut(std::span(all).first(drawn.lines.front().number - 1), drawn.notes);
    noteLeftOut(std::span(all).subspan(drawn.lines.back().number), drawn.notes);
    if (isDoubleSpaced(drawn.lines))
        std::erase_if(drawn.lines, [](const NumberedLine& line) { return line.text.empty(); });
    return drawn;
}

void DrawnLines::removeBlankLines()
{
    if (const auto removed = static_cast<int>(std::erase_if(lines, isBlankLine)); removed > 0)
        notes.push_back(plural("Levels", "Left out: %n blank line(s).").count(removed));
}

} // namespace quarters

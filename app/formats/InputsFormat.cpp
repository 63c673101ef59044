#include "app/formats/InputsFormat.h"

#include "app/formats/InputsHeader.h"
#include "app/formats/SpreadsheetErrors.h"
#include "gamecore/base/Decimal.h"
#include "gamecore/base/Words.h"

#include <algorithm>
#include <limits>

namespace quarters {

namespace {

/// Spaces, tabs, commas and semicolons all separate words, so a spreadsheet's export reads too.
std::vector<std::string_view> wordsOf(std::string_view line)
{
    constexpr std::string_view separators = " \t,;\"\xc2\xa0";
    line = line.substr(0, std::min({line.find('#'), line.find("//"), line.find("```")}));
    std::vector<std::string_view> words;
    for (auto at = line.find_first_not_of(separators); at != std::string_view::npos;) {
        words.push_back(line.substr(at, line.find_first_of(separators, at) - at));
        at = line.find_first_not_of(separators, at + words.back().size());
    }
    return words;
}

int numberOrMinusOne(std::string_view word)
{
    const ParsedDecimal number = parseDecimal(word, 0);
    return number.result == ParsedDecimal::Result::Ok ? number.scaled : -1;
}

void readEvent(const std::vector<std::string_view>& words, const std::vector<std::string>& buttons, int seats,
               Script& script)
{
    if (words.size() < 3 || words.size() > 4)
        throw Refusal(phrase("Inputs", "Expected %1.").arg("TICK SEAT BUTTON [press|release]"));
    const int tick = numberOrMinusOne(words[0]);
    if (tick < 0)
        throw Refusal(phrase("Inputs", "The tick \"%1\" is not a whole number from 0 to %2.")
                          .arg(excerpt(words[0]))
                          .arg(std::numeric_limits<int>::max()));
    const int seat = numberOrMinusOne(words[1]);
    if (seat < 1 || seat > seats)
        throw Refusal(phrase("Inputs", "There is no seat \"%1\": seats count from 1, and this match has %2.")
                          .arg(excerpt(words[1]))
                          .arg(seats));
    const auto button
        = std::ranges::find_if(buttons, [&](const std::string& key) { return sameWord(key, words[2]); });
    if (button == buttons.end())
        throw Refusal(phrase("Inputs", "There is no button \"%1\". %2")
                          .arg(excerpt(words[2]))
                          .arg(suggestionFor(words[2], buttons)));
    const std::string action = words.size() == 4 ? folded(words[3]) : "tap";
    if (action != "press" && action != "release" && action != "tap")
        throw Refusal(phrase("Inputs", "Expected %1.").arg("press / release"));

    const auto index = static_cast<int>(button - buttons.begin());
    if (action != "release")
        script.push_back({tick, {seat - 1, index, true}});
    if (action != "press")
        script.push_back({tick, {seat - 1, index, false}});
}

void readLine(std::string_view line, const std::vector<std::string>& buttons, int seats, Script& script)
{
    if (const std::string_view error = spreadsheetErrorIn(line); !error.empty())
        throw Refusal(
            phrase("Inputs", "\"%1\" is a spreadsheet's error. For a comment, put a space after the #.")
                .arg(excerpt(error)));
    const auto words = wordsOf(line);
    if (!words.empty() && (!script.empty() || !sameWord(words[0], "tick")))
        readEvent(words, buttons, seats, script);
}

struct InputsReading {
    Script script;
    int badLine = 0; ///< From 1; 0 if there is none.
    Text cause;
};

enum class ColumnOrder : std::uint8_t { Plain, ByHeader };

/// A spreadsheet may have a title above its header. Gives the header's line if no line before it starts with
/// a number.
std::optional<int> lineAfterTitle(const std::vector<std::string_view>& lines, std::optional<char> separator)
{
    for (int index = 0; index < std::ssize(lines); ++index) {
        if (const auto words = wordsOf(lines[index]); !words.empty() && numberOrMinusOne(words[0]) >= 0)
            break;
        if (InputsHeader::in(lines[index], separator))
            return index;
    }
    return std::nullopt;
}

InputsReading readLines(const std::vector<std::string_view>& lines, ColumnOrder order,
                        const std::vector<std::string>& buttons, int seats)
{
    const std::optional<char> separator = lines.empty() ? std::nullopt : declaredSeparator(lines.front());
    std::optional<InputsHeader> header;
    Script script;
    const std::optional<int> headerLine
        = order == ColumnOrder::ByHeader ? lineAfterTitle(lines, separator) : std::nullopt;
    for (int index = headerLine.value_or(separator ? 1 : 0); index < std::ssize(lines); ++index) {
        const std::string_view line = lines[index];
        try {
            if (header) {
                readLine(header->inPlainOrder(line), buttons, seats, script);
                continue;
            }
            if (order == ColumnOrder::ByHeader && script.empty())
                header = InputsHeader::in(line, separator);
            if (!header)
                readLine(line, buttons, seats, script);
        } catch (const Refusal& refusal) {
            return {.badLine = index + 1, .cause = refusal.problems().front().message};
        }
    }
    std::ranges::stable_sort(script, {}, &TimedEvent::tick);
    return {std::move(script)};
}

} // namespace

Script readInputs(std::string_view text, const GameDefinition& game, int seats)
{
    const std::vector<std::string_view> lines = splitLines(text);
    // First, because a file that reads in the plain order must do so whatever its header says.
    InputsReading plain = readLines(lines, ColumnOrder::Plain, game.buttonKeys(), seats);
    if (plain.badLine == 0)
        return std::move(plain.script);
    InputsReading headed = readLines(lines, ColumnOrder::ByHeader, game.buttonKeys(), seats);
    if (headed.badLine == 0)
        return std::move(headed.script);
    const InputsReading& further = plain.badLine > headed.badLine ? plain : headed;
    throw Refusal(phrase("Inputs", "Line %1: %2").arg(further.badLine).arg(further.cause));
}

} // namespace quarters

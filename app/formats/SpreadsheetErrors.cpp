#include "app/formats/SpreadsheetErrors.h"

#include "gamecore/base/Words.h"

#include <algorithm>
#include <array>

namespace quarters {

namespace {

constexpr std::string_view cellEdges = "\t,;\"";
constexpr std::string_view decimalDigits = "0123456789";

bool isKnownError(std::string_view word)
{
    constexpr std::array errors{"#N/A",   "#REF!",   "#VALUE!", "#DIV/0!",       "#NAME?",  "#NUM!",
                                "#NULL!", "#SPILL!", "#CALC!",  "#GETTING_DATA", "#ERROR!", "#NV"};
    return std::ranges::any_of(errors, [word](std::string_view error) { return error == word; });
}

/// Each language has its own words, such as #WERT! and #N/D, but they share a shape.
bool isShapedLikeError(std::string_view word)
{
    return word.size() > 2 && word.find_first_of(decimalDigits) > 1
        && std::ranges::none_of(word, [](char letter) { return letter >= 'a' && letter <= 'z'; })
        && (word.ends_with('!') || word.ends_with('?') || word.find('/') != std::string_view::npos);
}

} // namespace

std::string_view spreadsheetErrorIn(std::string_view line)
{
    const std::size_t start = line.find('#');
    if (start == std::string_view::npos || line.find("//") < start)
        return {};
    const std::size_t end
        = std::min({line.find(' ', start), line.find_first_of(cellEdges, start), line.size()});
    const std::string_view word = line.substr(start, end - start);
    const std::string_view rest = line.substr(end);

    // A comment can have such a shape too, so it counts only where a cell or a tick would stand.
    const bool isCell = rest.find_first_of(cellEdges) == 0
        || (rest.empty() && start > 0 && cellEdges.find(line[start - 1]) != std::string_view::npos);
    const bool isTick = start == 0 && trimmed(rest).find_first_of(decimalDigits) == 0;
    // A number that is too wide for its column is exported as a row of these.
    const bool isOverflow = word.size() > 2 && word.find_first_not_of('#') == std::string_view::npos && isCell
        && rest.find_first_of(decimalDigits) == 1;
    return isKnownError(word) || isOverflow || (isShapedLikeError(word) && (isCell || isTick))
        ? word
        : std::string_view();
}

} // namespace quarters

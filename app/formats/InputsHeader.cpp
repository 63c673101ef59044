#include "app/formats/InputsHeader.h"

#include "gamecore/base/Problem.h"
#include "gamecore/base/Words.h"

#include <algorithm>
#include <array>
#include <utility>

namespace quarters {

namespace {

constexpr std::array inputsHeadings{"tick", "seat", "button", "action"};

std::size_t commentStartIn(std::string_view line)
{
    return std::min(line.find('#'), line.find("//"));
}

/// Only a cell that starts with a quote is quoted, so a remark may speak of 5" screens.
std::vector<std::string> cellsIn(std::string_view row, char separator)
{
    std::vector<std::string> cells(1);
    bool isQuotedCell = false;
    bool isInQuotes = false;
    for (const char letter : row) {
        if (letter == '"' && (isQuotedCell || trimmed(cells.back()).empty())) {
            isQuotedCell = true;
            isInQuotes = !isInQuotes;
        } else if (letter != separator || isInQuotes) {
            cells.back() += letter;
        } else if (std::exchange(isQuotedCell, false) || separator != ' ' || !cells.back().empty()) {
            cells.emplace_back();
        }
    }
    return cells;
}

} // namespace

std::optional<char> declaredSeparator(std::string_view line)
{
    if (line.starts_with('"'))
        line.remove_prefix(1);
    constexpr std::string_view start = "sep=";
    if (line.size() > start.size() && sameWord(line.substr(0, start.size()), start)
        && line.find_first_not_of("\" \t,;", start.size() + 1) == std::string_view::npos)
        return line[start.size()];
    return std::nullopt;
}

std::optional<InputsHeader> InputsHeader::in(std::string_view line, std::optional<char> separator)
{
    if (commentStartIn(trimmed(line)) == 0)
        return std::nullopt;
    for (const char candidate : separator ? std::string{*separator} : std::string("\t;, ")) {
        const std::vector<std::string> cells = cellsIn(line, candidate);
        InputsHeader header;
        header.m_separator = candidate;
        header.m_width = cells.size();
        for (const char* heading : inputsHeadings) {
            const auto found = std::ranges::find_if(cells, [heading](std::string_view cell) {
                return sameWord(cell.substr(0, commentStartIn(cell)), heading);
            });
            if (found == cells.end())
                break;
            header.m_columns.push_back(static_cast<std::size_t>(found - cells.begin()));
        }
        if (header.m_columns.size() + 1 >= inputsHeadings.size())
            return header;
    }
    return std::nullopt;
}

std::string InputsHeader::inPlainOrder(std::string_view row) const
{
    if (commentStartIn(trimmed(row)) == 0)
        return std::string(row);
    std::vector<std::string> cells = cellsIn(row, m_separator);
    cells.resize(std::max(cells.size(), m_width));
    std::string plain;
    for (const std::size_t column : m_columns)
        plain.append(std::exchange(cells[column], {})).append(",");
    for (std::size_t column = m_width; column < cells.size(); ++column)
        plain.append(std::exchange(cells[column], {})).append(",");

    const auto action = std::ranges::find_if(
        cells, [](std::string_view cell) { return sameWord(cell, "press") || sameWord(cell, "release"); });
    if (action != cells.end() && m_columns.size() < inputsHeadings.size()) {
        throw Refusal(phrase("Inputs", R"(The column that holds "%1" needs the heading "%2".)")
                          .arg(folded(*action))
                          .arg(inputsHeadings.back()));
    }
    return plain;
}

} // namespace quarters

// A mix's hooks as a Markdown table. A misspelt hook is silent, so each game's tests compare this
// with the table in docs/development/mix.md.
#pragma once

#include "gamecore/flyers/Mix.h"

#include <string>

namespace quarters::test {

/// The names whose flag is set.
inline std::string tableCell(std::initializer_list<std::pair<bool, std::string_view>> names)
{
    std::string cell;
    for (const auto& [isPresent, name] : names) {
        if (isPresent)
            cell.append(cell.empty() ? " " : ", ").append(name);
    }
    return cell + " |";
}

template <typename Kind, typename Rules, typename... Kinds>
std::string reactionRow()
{
    using Stage = flyers::Stage<Rules, Kinds...>;
    return "|" + tableCell({{true, Kind::kind}})
        + tableCell({{flyers::IsHitBy<Kind, Kinds, Stage>, Kinds::kind}...})
        + tableCell({{flyers::Meets<Kind, Kinds, Stage>, Kinds::kind}...})
        + tableCell({{flyers::Updates<Kind, Stage>, "update"},
                     {flyers::BeginsInteractions<Kind>, "begin"},
                     {flyers::EndsInteractions<Kind, Stage>, "end"},
                     {flyers::KeepsTime<Kind, Stage>, "tick"},
                     {flyers::Draws<Kind, Rules>, "draw"}})
        + "\n";
}

template <typename Rules, typename... Kinds>
std::string reactionTable(const flyers::Mix<Rules, Kinds...>& /*mix*/)
{
    return "| flyer | is hit by | meets | other hooks |\n|---|---|---|---|\n"
        + (reactionRow<Kinds, Rules, Kinds...>() + ...) + "\n";
}

} // namespace quarters::test

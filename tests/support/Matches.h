// Short ways to set up and play matches in tests.
#pragma once

#include "gamecore/base/Random.h"
#include "gamecore/match/Replay.h"

#include <functional>
#include <string>
#include <vector>

namespace quarters::test {

/// The defaults, changed as on the command line: setupOf(game, {"width=20"}).
Setup setupOf(const GameDefinition& game, const std::vector<std::string>& changes = {},
              std::uint64_t seed = 1);

/// Plays that many ticks, or until the end, with events written as in an inputs file.
void play(Match& match, Ticks ticks, std::string_view inputs = {});

/// Lets computer players play that many ticks, or until the end.
Match playedBy(const Setup& setup, const Lineup& lineup, Ticks ticks);
Replay recordedGame(const MatchPlan& plan, Ticks ticks);

/// A field of the result line's state.
template <typename Value = std::int64_t>
Value shown(const Match& match, std::string_view name)
{
    const Inspection fields = match.inspect();
    for (const auto& [key, value] : fields.shown()) {
        if (key == name)
            return std::get<Value>(value);
    }
    throw std::runtime_error("No field is called " + std::string(name));
}

/// The rule as --set takes it: drawing("walls", {"#.", ".#"}).
std::string drawing(const std::string& key, const std::vector<std::string>& rows);
/// What the rules of that setup warn of, one a line, each with its key.
std::string warningsOf(const Setup& setup);

/// One tick of mashing the buttons of every seat.
Input randomInput(const Match& match, Random& random);

/// A value in the rule's range, often at its very ends. The values give the size of its arena.
RuleValue randomValue(const Rule& rule, const RuleValues& values, Random& random);
/// Valid values from the whole allowed range, often at its very ends.
RuleValues randomValues(const Schema& schema, Random& random);

/// What the Refusal that the action throws says; empty if it throws none.
std::string refusalOf(const std::function<void()>& action);

inline bool mentions(std::string_view text, std::string_view part)
{
    return text.find(part) != std::string_view::npos;
}

} // namespace quarters::test

// The outside programs that --player names, in a match that waits for them.
#pragma once

#include "app/bots/OutsidePlayers.h"
#include "app/cli/Command.h"

namespace quarters::cli {

/// Each --player has the seat at its place in the list, if there is one. A game that no program can play gets
/// none.
inline OutsidePlayers startOutsidePlayers(const Invocation& invocation, const Setup& setup,
                                          std::span<const std::optional<int>> seats)
{
    Lineup lineup;
    BotCommands commands;
    const auto typed = invocation.values("player");
    for (std::size_t place = 0; place < std::min(seats.size(), typed.size()); ++place) {
        if (const std::optional<int> seat = seats[place];
            seat && typed[place].starts_with(botPrefix) && setup.game->botProtocol != nullptr) {
            lineup[*seat] = outsideKey;
            commands[*seat] = botCommandIn(typed[place]);
        }
    }
    return {setup, lineup, commands};
}

/// Adds their presses in the next tick, and says so if one has just lost. If one has not started, this gives
/// the cause instead, and the match must end without a result.
[[nodiscard]] inline std::optional<Text> askOutsidePlayers(OutsidePlayers& players, const Match& match,
                                                           Input& input)
{
    players.waitForAnswers(match);
    if (std::optional<Text> failure = players.startFailure())
        return failure;
    players.act(match, input);
    for (const Text& failure : players.takeFailures())
        printNote(failure.english());
    return std::nullopt;
}

} // namespace quarters::cli

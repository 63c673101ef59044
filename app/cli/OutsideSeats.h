// The outside programs that --player names, in a match that waits for them.
#pragma once

#include "app/bots/OutsidePlayers.h"
#include "app/cli/Command.h"

namespace quarters::cli {

/// The --player options fill those seats in their order.
inline OutsidePlayers startOutsidePlayers(const Invocation& invocation, const GameDefinition& game,
                                          std::span<const int> seats)
{
    Lineup lineup;
    BotCommands commands;
    const auto typed = invocation.values("player");
    for (std::size_t place = 0; place < std::min(seats.size(), typed.size()); ++place) {
        lineup[seats[place]] = playerKey({&game}, typed[place]);
        commands[seats[place]] = botCommandIn(typed[place]);
    }
    return {game, lineup, commands};
}

/// Adds their presses in the next tick, and says so if one has just lost.
inline void askOutsidePlayers(OutsidePlayers& players, const Match& match, Input& input)
{
    players.waitForAnswers(match);
    players.act(match, input);
    for (const Text& failure : players.takeFailures())
        printNote(failure.english());
}

} // namespace quarters::cli

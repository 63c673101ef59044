// The outside programs of one match. Their commands come from the user's own command line or settings, and
// are no part of a plan, so no preset, replay or peer can carry one.
#pragma once

#include "app/bots/OutsidePlayer.h"
#include "gamecore/match/Lineup.h"

namespace quarters {

using BotCommands = std::array<QString, maxSeats>;

class OutsidePlayers {
public:
    OutsidePlayers() = default;
    /// Starts a program for each seat that has the outsideKey.
    OutsidePlayers(const Setup& setup, const Lineup& lineup, const BotCommands& commands);

    bool isEmpty() const { return m_players.empty(); }
    /// Returns at once. False while the next tick has to wait for one of them.
    bool areReady(const Match& match);
    /// For a match without a clock, which stands still while they think.
    void waitForAnswers(const Match& match);
    /// Why one of them has not started, once that is known. Then no further tick may be played, and the match
    /// has no result.
    std::optional<Text> startFailure() const;
    void act(const Match& match, Input& input);
    std::vector<Text> takeFailures();

private:
    std::vector<std::unique_ptr<OutsidePlayer>> m_players;
};

} // namespace quarters

// One line of play: a match with its opponents, the hand that has played it, and how it got there.
#pragma once

#include "gamecore/match/Replay.h"
#include "gamecore/solver/action/Progress.h"
#include "gamecore/solver/common/Hand.h"

#include <memory>

namespace quarters::solver {

/// The inputs of all seats. Lines share the past that they have in common.
class History {
public:
    History() = default;
    History(const History&) = default;
    History(History&&) noexcept = default;
    History& operator=(History other) noexcept;
    ~History();

    void add(const Script& events);
    Script script() const;

private:
    struct Piece {
        std::shared_ptr<Piece> earlier;
        Script events;
    };

    std::shared_ptr<Piece> m_last;
};

struct Line {
    Match match;
    Bots opponents;
    Hand hand;
    Progress progress;
    History history;
    Script lastMove; ///< Most lines are dropped at once, so it joins the history only if this one is kept.
    int moves = 0;
    int setbacks = 0; ///< Lives and rounds that have been lost.

    // How the last move has left it.
    std::int64_t achieved = 0; ///< What cannot be taken away again, in the units of Sight::step.
    int prospects = 0;
    std::int64_t worth = 0; ///< All in all, with the time and the setbacks that it has cost.
    std::uint64_t situation = 0;
    std::uint64_t spot = 0; ///< The situation with the player's place.
    std::uint64_t position = 0;

    /// One tick, in which the opponents act as they do in a Session. It adds their presses to the input.
    void step(Input& input);
    /// Puts the last move into the history.
    void keep();
};

/// The replay of a match that has gone on from the end of `soFar` with those inputs.
Replay continued(Replay soFar, Match& match, const Script& inputs, Ticks until);

} // namespace quarters::solver

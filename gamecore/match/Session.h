// A match with its computer players and its record. The window, the command line, the demo and the trial
// all play by stepping one.
#pragma once

#include "gamecore/match/Replay.h"

namespace quarters {

class Session {
public:
    /// A record grows with the match, so it is left out where nobody will ask for it.
    enum class Record : std::uint8_t { Kept, None };

    /// A new match, which plays by the game's newest revision even if the plan comes from an old replay.
    /// Throws a Refusal if the plan has problems.
    explicit Session(const MatchPlan& plan, Record record = Record::Kept);
    /// Goes on from the end of a replay, by its revision. The match is the one that playing it gave.
    Session(Replay soFar, Match match);
    /// Goes on from the middle of a replay, as practice, with a person in the seat that matters most. The
    /// computer stands in for other people, unless they take turns.
    static Session takingOver(const Replay& replay, Match match);
    Session(Session&&) = default;
    Session& operator=(Session&&) = default;

    /// One tick: what the people pressed, and then what the computer players do.
    void step(const Input& pressed = {});

    const MatchPlan& plan() const { return m_replay.plan; }
    const Match& match() const { return m_match; }
    /// Up to now, ready to store. Throws a std::logic_error if no record is kept.
    Replay replay() const;

private:
    Replay m_replay;
    Match m_match;
    Bots m_bots;
    Record m_record = Record::Kept;
    Input m_input; ///< Kept for its capacity.
};

} // namespace quarters

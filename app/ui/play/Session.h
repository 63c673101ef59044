// A match being played on this computer, with its computer players and its record.
#pragma once

#include "gamecore/match/Replay.h"

namespace quarters {

class Session {
public:
    /// Throws a Refusal if the plan has problems.
    explicit Session(const MatchPlan& plan) : Session({.plan = plan}, Match(plan.setup)) {}
    /// Goes on from the end of a replay. The match is the one that playing it gave.
    Session(Replay soFar, Match match);
    Session(Session&&) = default;
    Session& operator=(Session&&) = default;

    /// One tick, with what the people pressed.
    void step(Input input);
    /// What the people were holding is let go at the start of the next tick.
    void letGo();

    const MatchPlan& plan() const { return m_replay.plan; }
    const Match& match() const { return m_match; }
    /// Up to now, ready to store.
    Replay replay() const { return m_replay.sealed(m_match); }

private:
    Replay m_replay;
    Match m_match;
    Bots m_bots;
    Input m_releases;
};

} // namespace quarters

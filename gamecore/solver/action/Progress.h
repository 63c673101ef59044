// How far one line of play has come by the level's own logic: sentences that fire for the first time,
// counters that rise, things that go, and targets that are covered.
#pragma once

#include "gamecore/solver/action/WayToWin.h"

namespace quarters::solver {

/// What has to be remembered along a line. Its worth is in the units of Sight::step.
struct Progress {
    using Sentences = std::bitset<logic::maxSentences>; ///< By their places in the rule `logic`.

    std::int64_t earned = 0;
    Sentences fired;     ///< For the first seat, in this round.
    Sentences justFired; ///< In the move that has yet to be judged.
    int chapter = 0;     ///< It rises with each round and each new stage.

    // These are as they were last seen.
    int round = 0;
    std::int64_t workLeft = 0;
    std::int64_t standing = 0; ///< The worth of the counters, the covered targets and the barriers.
    std::vector<int> toDo;     ///< For each kind, its things or the hits that they have left.
};

Progress::Sentences firedForFirstSeat(const Events& events);

/// It keeps memory to work in, so each thread has its own.
class ProgressReader {
public:
    explicit ProgressReader(const WayToWin& way) : m_way(way) {}

    /// Brings the progress up to date after a move. In the sight, it marks the things that are wanted now,
    /// and adds all that it has seen to the situation.
    void read(Sight& sight, int targetsCovered, Progress& progress);

private:
    void count(const Sight& sight);
    std::int64_t valueOf(int counter, const Sight& sight) const;
    bool mayHold(const logic::Condition& condition, const Sight& sight) const;
    bool wouldHelp(const logic::Action& action, const Sight& sight) const;
    Aims::Numbers wantedKinds(const Sight& sight, const Progress& progress) const;

    std::int64_t worthOfCounters(const Sight& sight) const;
    std::int64_t worthOfBarriers() const;
    /// Gives whether a sentence that leads has fired for the first time.
    bool creditFirings(Progress& progress) const;
    void creditThingsGone(Progress& progress, bool isReset) const;
    std::uint64_t situationOf(const Sight& sight, const Progress& progress) const;

    const WayToWin& m_way;
    std::vector<int> m_counts; ///< By kind.
    std::vector<int> m_toDo;
};

} // namespace quarters::solver

// Which parts of a game's state a level's sentences can tell apart. The solver leaves the rest out of a
// position, which keeps the number of positions small, and in most puzzles finite.
#pragma once

#include "gamecore/logic/Clock.h"
#include "gamecore/logic/Program.h"

namespace quarters::logic {

class CounterRelevance {
public:
    /// A sentence asks whether the counter has reached that value.
    void noteThreshold(std::int64_t value);
    /// A sentence fires whenever the counter passes a multiple of that.
    void notePeriod(std::int64_t period);
    void noteChange(std::int64_t amount);

    bool isRead() const { return m_isRead; }
    /// Gives the same number for two values only if the sentences will never tell them apart.
    std::int64_t folded(std::int64_t value) const;

private:
    bool m_isRead = false;
    std::int64_t m_lowest = 0; ///< Of the thresholds and 0, as is the next.
    std::int64_t m_highest = 0;
    std::int64_t m_period = 1; ///< All its periods divide this one.
    std::int64_t m_greatestRise = 0;
    bool m_canFall = false;
};

struct KindRelevance {
    /// Once its first things have appeared, they stay as they are and no others come.
    bool isFixed = true;
    /// It can matter in which order its things came to be.
    bool keepsOrder = false;
};

struct Relevance {
    /// For a level without logic.
    Relevance() = default;
    Relevance(const Program& program, Clock clock);

    bool reads(int counter) const { return counter < std::ssize(counters) && counters[counter].isRead(); }

    /// That of the seconds counts the clock's steps, and stands for the timers too.
    std::vector<CounterRelevance> counters;
    std::vector<KindRelevance> kinds;
    bool usesChance = false;
    bool usesHere = false; ///< An action depends on where its sentence fired.
    /// Some things move, or are chosen from a list, so it can matter which thing acts first.
    bool thingsInteract = false;
};

} // namespace quarters::logic

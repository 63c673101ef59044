// Reads a level's sentences backwards from the win, as a person reads its looks: the exit wins, the door is
// in the way, and the key removes the door. It is a guess that steers the search, and the match decides.
#pragma once

#include "gamecore/game/ActionGuide.h"
#include "gamecore/logic/Program.h"

#include <map>
#include <set>

namespace quarters::solver {

class WayToWin {
public:
    /// The program is null in a level without logic, and otherwise outlives this. A sentence that is banned,
    /// by its place in the rule `logic`, leads nowhere.
    WayToWin(const logic::Program* program, const Aims& ownAims, std::optional<int> banned = {});

    const logic::Program* program() const { return m_program; }
    const Aims& aims() const { return m_aims; }
    /// Those that win, or do something that another of them or the game's own goal needs.
    const std::vector<const logic::Sentence*>& leadingSentences() const { return m_leading; }
    /// Whether that action of a sentence is a reason why it leads.
    bool leads(const logic::Action& action) const;

    /// The kinds that should be touched or destroyed for their points, or for what they leave.
    const Aims::Numbers& prizes() const { return m_prizes; }
    /// The counters that should rise or fall, each with the value from which on no sentence cares.
    const std::map<int, std::int64_t>& ceilings() const { return m_ceilings; }
    const std::map<int, std::int64_t>& floors() const { return m_floors; }
    /// The kinds that should be covered, each with its cover.
    const std::set<std::pair<int, int>>& covers() const { return m_covers; }

private:
    void noteNeedsOf(const logic::Sentence& sentence);
    void noteNeed(const logic::Condition& condition);
    void noteCeiling(int counter, std::int64_t value);
    void notePrizes();
    bool isNeededIn(const logic::Layer& layer) const;

    const logic::Program* m_program;
    Aims m_aims;
    std::vector<const logic::Sentence*> m_leading;
    Aims::Numbers m_prizes;
    std::map<int, std::int64_t> m_ceilings;
    std::map<int, std::int64_t> m_floors;
    std::set<std::pair<int, int>> m_covers;
};

bool does(const logic::Sentence& sentence, logic::Action::Word word);

} // namespace quarters::solver

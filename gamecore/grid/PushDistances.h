// How far a snake has to push a thing to bring it round the walls to a cell. Whatever else may move is
// ignored.
#pragma once

#include "gamecore/grid/GridThings.h"
#include "gamecore/grid/Trail.h"

#include <map>
#include <optional>

namespace quarters {

/// It remembers the distances for as long as the walls and the solid things stay as they are.
class PushDistances {
public:
    /// The next call is about another position.
    void forgetPosition() { m_isChecked = false; }
    std::optional<int> between(Cell from, Cell to, const Trail& trail, const GridThings& things);

private:
    static constexpr int unreached = -1;

    void checkGround(const Trail& trail, const GridThings& things);
    std::vector<int> distancesTo(Cell goal, const Arena& arena) const;

    bool m_isChecked = false;
    std::vector<char> m_isBlocked; ///< This and the distances are by Arena::slotOf().
    std::vector<char> m_scratch;
    std::map<int, std::vector<int>> m_distancesByGoal;
};

} // namespace quarters

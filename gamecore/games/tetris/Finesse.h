// The fewest presses that bring a piece over its place, and the count of those that a player wastes.
#pragma once

#include "gamecore/game/Inspection.h"
#include "gamecore/games/tetris/Handling.h"
#include "gamecore/games/tetris/Rules.h"
#include "gamecore/games/tetris/Well.h"

#include <optional>
#include <vector>

namespace quarters::tetris {

/// One press, which for Left and Right may be held until the wall.
struct Stroke {
    Key key = Key::Left;
    bool isHeld = false;
};

/// From where the piece enters an empty well to where a drop would put it there. Nothing if no drop would in
/// the real one.
std::optional<std::vector<Stroke>> leanestStrokes(const Well& well, const Piece& landed, bool mayKick,
                                                  bool withHalfTurns);

class FinesseJudge {
public:
    void notePress(Key key);
    void nextPiece() { m_presses = 0; }
    /// Gives the piece's faults. Call it before the piece is locked.
    int judge(const Well& well, const Piece& landed, const Rules& rules);

    std::int64_t faults() const { return m_faults; }
    void inspect(Inspection& fields) const { fields.hide("finesse", m_presses, m_usesHalfTurns, m_faults); }

private:
    std::int64_t m_faults = 0;
    int m_presses = 0;
    bool m_usesHalfTurns = false; ///< Until a player does, two quarter turns are no fault.
};

} // namespace quarters::tetris

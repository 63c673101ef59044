// The buttons, and how they repeat while they are held, which is each player's own choice.
#pragma once

#include "gamecore/game/Inspection.h"
#include "gamecore/rules/RuleList.h"

#include <optional>

namespace quarters::tetris {

enum class Key : std::uint8_t { Left, Right, Down, Rotate, RotateBack, Drop, Hold, Charge };

struct Handling {
    int repeatDelayMs = 167;
    int repeatMs = 33;
    int softDropDelayMs = 117; ///< Longer than a finger's tap, so that a tap is one row.
    int softDropMs = 33;
    bool softDropOnce = false;

    static void describe(RuleList<Handling>& list);
};

/// What the held buttons ask for in one tick, beyond the one step that each press makes.
struct Repeats {
    int columns = 0; ///< Leftwards if negative.
    int rows = 0;
};

class HeldKeys {
public:
    explicit HeldKeys(const Handling& handling);

    void note(Key key, bool pressed);
    /// If Down is held, it waits out its delay again.
    void restartSoftDrop();
    /// If the player has chosen so, a held Down counts no longer.
    void nextPiece();
    /// One tick passes.
    Repeats advance();

    void inspect(Inspection& fields) const;

private:
    struct Repeater {
        int delayTicks = 0;
        int periodTicks = 0; ///< 0 goes all the way at once.
        std::optional<Ticks> heldFor;

        int advance();
        void skipDelay();
    };

    Repeater m_left;
    Repeater m_right;
    Repeater m_down;
    bool m_softDropOnce;
    bool m_leftIsNewer = false;
};

} // namespace quarters::tetris

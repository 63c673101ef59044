// The buttons, and how they repeat while they are held, which is each player's own choice.
#pragma once

#include "gamecore/game/Inspection.h"
#include "gamecore/rules/RuleList.h"

#include "gamecore/games/tetris/Turning.h"
#include <optional>

namespace quarters::tetris {

enum class Key : std::uint8_t {
    Left,
    Right,
    Down,
    Rotate,
    RotateBack,
    Drop,
    Hold,
    Charge,
    Rotate180,
    Undo,
    Redo,
    Hint
};

/// The turn that the key Rotate, RotateBack or Rotate180 makes.
constexpr Turn turnOf(Key key)
{
    if (key == Key::Rotate180)
        return Turn::Half;
    return key == Key::Rotate ? Turn::Clockwise : Turn::Anticlockwise;
}

struct Handling {
    int repeatDelayMs = 167;
    int repeatMs = 33;
    int softDropDelayMs = 117; ///< Longer than a finger's tap, so that a tap is one row.
    int softDropMs = 33;
    bool softDropOnce = false;
    bool initialTurn = false;
    bool initialHold = false;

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
    /// What the buttons that are down do to a piece as it enters, if the player has chosen so.
    bool holdsAtOnce() const { return isDownForEntry(Key::Hold); }
    /// Clockwise, from 0 to 3.
    int turnsAtOnce() const;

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

    bool isDownForEntry(Key key) const { return (m_downForEntry >> static_cast<unsigned>(key)) % 2 != 0; }

    Repeater m_left;
    Repeater m_right;
    Repeater m_down;
    bool m_softDropOnce;
    bool m_initialTurn;
    bool m_initialHold;
    unsigned m_downForEntry = 0; ///< A bit for each Key.
    bool m_leftIsNewer = false;
};

} // namespace quarters::tetris

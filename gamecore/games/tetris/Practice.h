// Tetris for one who is learning or solving a puzzle: pieces can be taken back and played again. Outside
// a puzzle, whose hints come from the solver, the expert says where it would put them.
#pragma once

#include "gamecore/games/tetris/Route.h"
#include "gamecore/games/tetris/Tetris.h"

namespace quarters::tetris {

class Practice {
public:
    using Rules = tetris::Rules;
    using Options = Handling;

    static constexpr int mostUndos = 200;
    /// In practice, a lost game can still be taken back for this long.
    static constexpr int graceTicks = 3 * ticksPerSecond;

    Practice(const Rules& rules, const SeatOptions<Options>& options, std::uint64_t seed);

    void step(const Input& input, Events& events);
    Status status() const;
    void inspect(Inspection& fields) const;
    void draw(Frame& frame) const;
    void drawMoveTo(const Practice& next, Frame& frame) const;
    std::int64_t headway() const { return m_now.headway(); }
    Mood mood(int seat) const { return m_now.mood(seat); }

    const Tetris& now() const { return m_now; }
    /// It may be for the piece that Hold would bring in.
    const std::optional<Target>& hint() const { return m_hint; }

private:
    void goTo(int place, Events& events);
    void remember();

    Tetris m_now;
    /// The game as each piece entered. They never change, so copies of the match share them.
    std::vector<std::shared_ptr<const Tetris>> m_moments;
    int m_place = 0;
    int m_ticksSinceLoss = 0;
    bool m_wantsHints = false;
    std::optional<Target> m_hint; ///< Not in the hash, so that the expert is free to improve.
};

} // namespace quarters::tetris

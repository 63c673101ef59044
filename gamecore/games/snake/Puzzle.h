// Turn-based Snake: each press makes one move, and moves can be taken back and made again.
#pragma once

#include "gamecore/games/snake/Snake.h"

namespace quarters::snake {

class Puzzle {
public:
    using Rules = snake::Rules;
    using Options = SteeringOptions;

    static constexpr int maxMoves = 100'000;

    Puzzle(const Rules& rules, const SeatOptions<Options>& options, std::uint64_t seed);

    void step(const Input& input, Events& events);
    Status status() const { return m_now.status(); }
    void inspect(Inspection& fields) const;
    void draw(Frame& frame) const { m_now.draw(frame); }
    int headway() const { return m_now.headway(); }
    void drawAsGhost(Frame& frame) const { m_now.drawAsGhost(frame); }
    void drawMoveTo(const Puzzle& next, Frame& frame) const;
    Mood mood(int seat) const { return m_now.mood(seat); }

    const Snake& now() const { return m_now; }

private:
    /// To take a move back, it plays the moves since the last checkpoint again. That keeps a puzzle cheap to
    /// copy and to step, where keeping every position would not.
    static constexpr int movesPerCheckpoint = 32;
    using Moves = std::array<Direction, movesPerCheckpoint>;

    /// They never change, so copies of the puzzle share them.
    struct Checkpoint {
        Snake position;
        Moves movesBefore{};
        std::shared_ptr<const Checkpoint> earlier;
    };

    bool make(Direction direction, Events& events);
    void undo(Events& events);

    Snake m_now;
    std::shared_ptr<const Checkpoint> m_checkpoint;
    Moves m_moves{};
    int m_movesSinceCheckpoint = 0;
    std::vector<Direction> m_undone; ///< The last is the next to be made again.
};

/// The rules choose between the game in real time and the puzzle.
std::unique_ptr<Game> createMode(const Setup& setup);
/// The game inside either.
const Snake& snakeIn(const Game& game);

} // namespace quarters::snake

// The search while the snakes can still meet: alpha-beta, one move deeper each time. It takes the
// cautious view of simultaneous moves, that the rival sees ours before choosing its own.
#pragma once

#include "gamecore/games/blockade/Evaluator.h"

namespace quarters::blockade {

class DuelSearch {
public:
    /// The scene must have at least one move.
    void begin(Scene scene);
    /// Goes on where it stopped: the table remembers every branch that was finished.
    void resume(Effort& effort);
    Direction choice() const { return m_scene.moves.front(); }

private:
    enum class Bound : std::uint8_t { None, Lower, Upper, Exact };

    struct Entry {
        std::uint64_t key = 0;
        std::int16_t value = 0;
        std::int16_t evaluation = 0;
        std::int8_t depth = 0;
        Bound bound = Bound::None;
        Direction best = Direction::Up;
        bool isSettled = false;

        bool decides(int wantedDepth, int alpha, int beta) const;
    };

    struct Moves {
        std::array<Direction, 4> directions{};
        int count = 0;
    };

    void searchRoot();
    /// Values are for the side that is to move: 0 is the expert, and 1 the rival.
    int search(int side, int depth, int alpha, int beta);
    int tryMove(int side, Direction direction, int depth, int alpha, int beta, bool isFirst);
    int valueAfter(int side, Direction direction, int depth, int alpha, int beta);
    /// The table's entry for the present position. When the expert is to move, it includes the evaluation.
    Entry lookUp(int side);
    Entry& slotFor(std::uint64_t key) { return m_table[key % tableSize]; }
    Moves orderedMoves(int side, const Entry& entry);
    int& history(int side, Direction direction);

    static constexpr std::size_t tableSize = 1U << 16U;

    Scene m_scene;
    Evaluator m_evaluator;
    Effort* m_effort = nullptr;
    std::vector<Entry> m_table = std::vector<Entry>(tableSize);
    std::vector<int> m_history; ///< How often each move from each spot has been the best.
    std::uint64_t m_freeKey = 0;
    int m_depth = 1;
};

} // namespace quarters::blockade

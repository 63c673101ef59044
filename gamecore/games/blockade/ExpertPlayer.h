// The expert in a match: it thinks a little in every tick, and steers when the move is due.
#pragma once

#include "gamecore/games/blockade/Blockade.h"
#include "gamecore/games/blockade/Expert.h"
#include "gamecore/games/blockade/LevelGuide.h"
#include "gamecore/games/blockade/MazeSearch.h"
#include "gamecore/grid/FloodFill.h"
#include "gamecore/grid/Territory.h"

namespace quarters::blockade {

class ExpertPlayer {
public:
    ExpertPlayer(int seat, std::uint64_t seed) : m_seat(seat), m_seed(seed), m_random(seed), m_expert(seed) {}

    void act(const Blockade& game, Buttons& buttons);

private:
    enum class Method : std::uint8_t {
        Bits,       ///< Against one rival, m_expert searches.
        CellByCell, ///< m_mazeSearch takes its place where there are portals, or the edges wrap.
        MostGround, ///< With several rivals in reach, or in a race alone, no search runs.
    };
    /// When any of this changes, the position has to be considered anew.
    struct Moment {
        int round = 0;
        int moves = 0;
        Cell head;
        int walls = 0;
        bool wraps = false;

        friend bool operator==(const Moment&, const Moment&) = default;
    };

    void consider(const Round& round);
    Direction choice() const;
    Direction wayAmongThings(const Round& round);

    int m_seat;
    std::uint64_t m_seed;
    Random m_random;
    Expert m_expert;
    std::optional<MazeSearch> m_mazeSearch;
    LevelGuide m_guide{m_seat, LevelGuide::Sight::Far};
    FloodFill m_reach;
    Territory m_territory;
    Method m_method = Method::Bits;
    Direction m_roomiestWay = Direction::Up;
    Moment m_considered;
};

} // namespace quarters::blockade

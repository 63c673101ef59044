// The search once the snakes are walled apart: the longest way through what is left.
//
// It searches depth first along the walls, and gives up any branch whose chambers cannot beat the best way so
// far. One such search would never get back to an early mistake, so each may visit only a few nodes, and the
// next leaves the best way at another place. The best way is kept from one move to the next.
#pragma once

#include "gamecore/base/Random.h"
#include "gamecore/games/blockade/Chambers.h"
#include "gamecore/games/blockade/Effort.h"
#include "gamecore/games/blockade/Scene.h"

namespace quarters::blockade {

class FillSearch {
public:
    explicit FillSearch(std::uint64_t seed) : m_random(seed) {}

    /// The scene must have at least one move.
    void begin(Scene scene);
    /// Stops early once no way can be longer.
    void resume(Effort& effort);
    Direction choice() const { return m_best.empty() ? m_scene.moves.front() : m_best.front(); }

private:
    struct Option {
        Direction direction = Direction::Up;
        int bound = 0; ///< The whole way can be no longer than this. It is 0 for a crash.
        int rank = 0;
    };

    void descend(int bound, Effort& effort);
    std::array<Option, 4> rankedOptions(Effort& effort);
    bool canGo(Direction direction) const;
    void go(Direction direction);
    void goBack();

    Random m_random;
    Scene m_scene;
    Chambers m_chambers;
    std::vector<Direction> m_way;
    std::vector<Direction> m_best;
    int m_bestLength = 0; ///< Beyond the horizon, this counts what the chambers promise.
    int m_bound = 0;
    int m_horizon = 0;
    int m_descents = 0;
    int m_nodesLeft = 0;
};

} // namespace quarters::blockade

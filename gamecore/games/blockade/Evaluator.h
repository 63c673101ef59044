// Says how good a position is. Each snake owns the cells that it can reach first, and what counts is
// how much of that territory it could use.
#pragma once

#include "gamecore/games/blockade/Chambers.h"
#include "gamecore/games/blockade/Effort.h"
#include "gamecore/games/blockade/Scene.h"

namespace quarters::blockade {

struct Evaluation {
    /// The expert expects to outplay its rival, so it gives up a few cells rather than draw.
    static constexpr int draw = -160;

    int value = 0;          ///< The value is for the first head. Even chances are 0.
    bool isSettled = false; ///< The snakes can no longer meet.
};

class Evaluator {
public:
    Evaluation evaluate(Scene& scene, Effort& effort);

private:
    /// Gives each free cell to the snake that reaches it first. Returns the steps that this took.
    int divide(const Scene& scene);
    /// Finds the fronts and takes the tied cells from both. False if the territories do not touch.
    bool findFronts(const Scene& scene);
    int worthOf(const Scene& scene, int side, const Reach& reach) const;

    Chambers m_chambers;
    std::array<Bits, 2> m_territories{};
    std::array<Bits, 2> m_fronts{};
};

} // namespace quarters::blockade

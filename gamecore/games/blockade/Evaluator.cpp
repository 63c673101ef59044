#include "gamecore/games/blockade/Evaluator.h"

#include <algorithm>

namespace quarters::blockade {

Evaluation Evaluator::evaluate(Scene& scene, Effort& effort)
{
    const int steps = divide(scene);
    const bool canMeet = findFronts(scene);

    m_chambers.survey(scene.grid, scene.free);
    int lead = 0;
    int cells = 0;
    for (const int side : {0, 1}) {
        const Reach reach = m_chambers.reachFrom(scene.heads[side], m_territories[side], m_fronts[side]);
        lead += (side == 0 ? 1 : -1) * (canMeet ? worthOf(scene, side, reach) : reach.length);
        cells += m_chambers.whole().length;
    }
    effort.spend(steps + m_chambers.takeSteps());

    if (canMeet) { // The less room is left, the more a lead means.
        constexpr int scale = 40;
        return {lead * scale / (cells + scale), false};
    }
    if (lead == 0)
        return {Evaluation::draw, true};
    constexpr int win = 1000;
    constexpr int spareMove = 40;
    constexpr int mostSpareMoves = 500;
    return {(lead > 0 ? win : -win) + spareMove * std::clamp(lead, -mostSpareMoves, mostSpareMoves), true};
}

int Evaluator::worthOf(const Scene& scene, int side, const Reach& reach) const
{
    int front = 0;
    for (int word = 1, last = scene.grid.words(); word <= last; ++word)
        front += countBits(m_fronts[side][word]);

    // The weights were found by self-play. Those for the whole territory make a ragged one worth less.
    const Reach& whole = m_chambers.whole();
    return 42 * reach.length + 48 * reach.openness - 22 * whole.length + 18 * whole.openness + 20 * front;
}

int Evaluator::divide(const Scene& scene)
{
    const int last = scene.grid.words();
    auto& [own, rivals] = m_territories;
    std::fill_n(own.begin() + 1, last, 0);
    std::fill_n(rivals.begin() + 1, last, 0);
    own.flip(scene.heads[0]);
    rivals.flip(scene.heads[1]);

    // Both spread one move at a time. A cell that they reach together is in both.
    int steps = 0;
    for (Word gained = 1; gained != 0; steps += 2 * last) {
        gained = 0;
        scene.grid.wrap(own);
        scene.grid.wrap(rivals);
        Word ownAbove = own[0];
        Word rivalsAbove = rivals[0];
        for (int word = 1; word <= last; ++word) {
            const Word a = own[word];
            const Word b = rivals[word];
            const Word open = scene.free[word] & ~(a | b);
            const Word ownGain = (ownAbove | own[word + 1] | a << 1U | a >> 1U) & open;
            const Word rivalsGain = (rivalsAbove | rivals[word + 1] | b << 1U | b >> 1U) & open;
            own[word] = a | ownGain;
            rivals[word] = b | rivalsGain;
            gained |= ownGain | rivalsGain;
            ownAbove = a;
            rivalsAbove = b;
        }
    }
    own.flip(scene.heads[0]);
    rivals.flip(scene.heads[1]);
    return steps;
}

bool Evaluator::findFronts(const Scene& scene)
{
    const int last = scene.grid.words();
    auto& [own, rivals] = m_territories;
    scene.grid.wrap(own);
    scene.grid.wrap(rivals);
    for (int word = 1; word <= last; ++word) {
        m_fronts[0][word] = own[word] & (rivals[word] | BitGrid::beside(rivals, word));
        m_fronts[1][word] = rivals[word] & (own[word] | BitGrid::beside(own, word));
    }

    Word anyFront = 0;
    for (int word = 1; word <= last; ++word) {
        const Word tied = own[word] & rivals[word];
        own[word] ^= tied;
        rivals[word] ^= tied;
        anyFront |= m_fronts[0][word];
    }
    return anyFront != 0;
}

} // namespace quarters::blockade

#include "gamecore/solver/action/Covers.h"

#include <algorithm>
#include <numeric>

namespace quarters::solver {

namespace {

bool liesUnder(Cell target, const SeenThing& cover, int size)
{
    const Cell offset = target - cover.cell;
    return offset.x >= 0 && offset.y >= 0 && offset.x < size && offset.y < size;
}

/// Each target needs its nearest cover. Where no cover is to spare, each cover needs its nearest target too.
int cellsToCover(const Cells& targets, const std::vector<SeenThing*>& covers, ActionGuide& guide,
                 const Game& game)
{
    constexpr int farthest = 40;
    constexpr std::size_t mostPairs = 400;
    if (targets.size() * covers.size() > mostPairs)
        return 0;
    std::vector<int> ofTargets(targets.size(), farthest);
    std::vector<int> ofCovers(covers.size(), farthest);
    for (std::size_t target = 0; target < targets.size(); ++target) {
        for (std::size_t cover = 0; cover < covers.size(); ++cover) {
            const int cells
                = guide.cellsToPush(game, covers[cover]->cell, targets[target]).value_or(farthest);
            ofTargets[target] = std::min(ofTargets[target], cells);
            ofCovers[cover] = std::min(ofCovers[cover], cells);
        }
    }
    const int sum = std::reduce(ofTargets.begin(), ofTargets.end());
    return covers.size() > targets.size() ? sum
                                          : std::max(sum, std::reduce(ofCovers.begin(), ofCovers.end()));
}

} // namespace

Covering surveyCovers(const WayToWin& way, ActionGuide& guide, const Game& game, Sight& sight)
{
    Covering covering;
    for (const auto& [targetKind, coverKind] : way.covers()) {
        const int size = way.program()->kinds[coverKind].size;
        Cells bare;
        std::vector<SeenThing*> covers;
        for (SeenThing& thing : sight.things) {
            if (thing.kind == targetKind)
                bare.push_back(thing.cell);
            else if (thing.kind == coverKind)
                covers.push_back(&thing);
        }
        std::erase_if(covers, [&](const SeenThing* cover) {
            const auto covered
                = std::erase_if(bare, [&](Cell target) { return liesUnder(target, *cover, size); });
            covering.covered += static_cast<int>(covered);
            return covered > 0;
        });
        for (SeenThing* cover : covers)
            cover->isWanted = !bare.empty();
        covering.cellsToGo += cellsToCover(bare, covers, guide, game);
    }
    return covering;
}

} // namespace quarters::solver

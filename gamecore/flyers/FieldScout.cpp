#include "gamecore/flyers/FieldScout.h"

#include <span>

namespace quarters::flyers {

Aims aimsOfShooter(const WaveGoal& goal, int sides)
{
    Aims aims{.hasOwnTask = goal.goalWaves > 0 || sides > 1,
              .lastsUntil = goal.hasTask() ? 0 : Ticks{goal.timeLimitSeconds} * ticksPerSecond};
    aims.toRaise[waveCounter] = goal.goalWaves > 0;
    return aims;
}

bool wantsFoesGone(const Aims& aims)
{
    return aims.toRaise[waveCounter] || aims.toRaise[logic::scoreCounter] || aims.toClear[foeKind];
}

void lookAtField(const FieldLogic& logic, const Aims& aims, Sight& sight)
{
    sight.sentences = &logic.interpreter;
    for (const Thing& thing : logic.things.all()) {
        if (!thing.isPresent())
            continue;
        const bool holdsUpTheWin = thing.holdsWave && aims.toRaise[waveCounter];
        sight.things.push_back(
            {thing.kind, Box::cellAt(Box::at(thing.place, 1).center), thing.hitsLeft, holdsUpTheWin});
        sight.workLeft += holdsUpTheWin ? thing.hitsLeft * Sight::step : 0;
    }
}

void keepSomeMoves(std::vector<ActionMove>& moves, int breadth, Random& random)
{
    const std::size_t count = 6 + 2 * breadth;
    auto others = std::span(moves).subspan(1);
    random.shuffle(others);
    moves.resize(std::min(moves.size(), count));
}

std::size_t bytesOfThings(const FieldLogic& logic)
{
    if (!logic.isActive())
        return 0;
    const int maps = static_cast<int>(Things::Map::FirstOfKind) + logic.interpreter.program().maps;
    return maps * sizeof(std::uint16_t) * logic.things.space().cellCount()
        + 2 * sizeof(Thing) * logic.things.all().size();
}

std::optional<int> FieldScout::distanceFrom(Cell start, const FieldLogic& logic, const Sight& sight)
{
    if (std::ranges::none_of(sight.things, &SeenThing::isWanted))
        return std::nullopt;
    const Space& space = logic.things.space();
    m_marks.assign(space.cellCount(), Mark::Open);
    for (const SeenThing& thing : sight.things) {
        const logic::Kind& kind = logic.interpreter.program().kinds[thing.kind];
        const bool isInTheWay
            = kind.hits == 0 && kind.motion == logic::Motion::Still && (kind.isObstacle() || isHazard(kind));
        const Mark mark = isInTheWay ? Mark::Closed : Mark::Open;
        space.forEachSlot(thing.cell, thing.cell + Cell{kind.size - 1, kind.size - 1}, [&](int slot) {
            m_marks[slot] = std::max(m_marks[slot], thing.isWanted ? Mark::Wanted : mark);
        });
    }

    m_steps.assign(1, {start, 0});
    for (std::size_t next = 0; next < m_steps.size(); ++next) {
        const auto [from, distance] = m_steps[next];
        for (const Cell way : {Cell{}, Cell{1, 0}, Cell{0, 1}, Cell{-1, 0}, Cell{0, -1}}) {
            const int slot = space.slotOf(from + way);
            if (slot < 0 || m_marks[slot] == Mark::Closed)
                continue;
            if (m_marks[slot] == Mark::Wanted)
                return way == Cell{} ? distance : distance + 1;
            m_marks[slot] = Mark::Closed;
            m_steps.emplace_back(from + way, distance + 1);
        }
    }
    return std::nullopt;
}

} // namespace quarters::flyers

#include "gamecore/games/blockade/DuelSearch.h"

#include <algorithm>
#include <bit>

namespace quarters::blockade {

namespace {

constexpr int infinity = 32'000;
constexpr int maxDepth = 48;
constexpr int marginForAMove = 130;
constexpr int stepsForANode = 12;

} // namespace

void DuelSearch::begin(Scene scene)
{
    m_scene = std::move(scene);
    m_history.assign(m_scene.keys.size() * 2 * allDirections.size(), 0);
    m_depth = 1;
    m_freeKey = 0;
    for (Spot spot = 0; spot < m_scene.keys.size(); ++spot)
        m_freeKey ^= m_scene.free.has(spot) ? m_scene.keys[spot] : 0;
}

void DuelSearch::resume(Effort& effort)
{
    m_effort = &effort;
    while (m_scene.moves.size() > 1 && m_depth <= maxDepth && !effort.isSpent()) {
        searchRoot();
        if (!effort.isSpent())
            ++m_depth;
    }
    m_effort = nullptr;
}

void DuelSearch::searchRoot()
{
    auto& moves = m_scene.moves;
    int best = -infinity;
    for (auto move = moves.begin(); move != moves.end(); ++move) {
        const int value = tryMove(0, *move, m_depth, best, infinity, move == moves.begin());
        if (m_effort->isSpent())
            return;
        if (value > best) {
            best = value;
            std::rotate(moves.begin(), move, move + 1);
        }
    }
}

int DuelSearch::search(int side, int depth, int alpha, int beta)
{
    Entry entry = lookUp(side);
    if (side == 0) {
        if (beta - alpha == 1) // A line that is far better or worse than needed is searched less deeply.
            depth
                -= std::min(std::max(entry.evaluation - beta, alpha - entry.evaluation) / marginForAMove, 2);
        if (entry.isSettled || depth <= 0)
            return entry.evaluation;
    }
    if (entry.decides(depth, alpha, beta))
        return entry.value;

    const Moves moves = orderedMoves(side, entry);
    int best = -infinity;
    for (int i = 0; i < moves.count && best < beta; ++i) {
        const int value = tryMove(side, moves.directions[i], depth, std::max(alpha, best), beta, i == 0);
        if (m_effort->isSpent())
            return 0;
        if (value > best && (i == 0 || value > alpha))
            entry.best = moves.directions[i];
        best = std::max(best, value);
    }

    if (best > alpha)
        history(side, entry.best) += depth * depth;
    entry.bound = Bound::Exact;
    if (best <= alpha || best >= beta)
        entry.bound = best <= alpha ? Bound::Upper : Bound::Lower;
    entry.value = static_cast<std::int16_t>(best);
    entry.depth = static_cast<std::int8_t>(depth);
    slotFor(entry.key) = entry;
    return best;
}

int DuelSearch::tryMove(int side, Direction direction, int depth, int alpha, int beta, bool isFirst)
{
    // The first move is usually the best, so the others need only show that they are no better, and
    // a shallower search will do for that.
    if (!isFirst) {
        if (depth > 1) {
            if (const int value = valueAfter(side, direction, depth - 1, alpha, alpha + 1);
                value <= alpha || m_effort->isSpent())
                return value;
        }
        const int value = valueAfter(side, direction, depth, alpha, alpha + 1);
        if (value <= alpha || value >= beta || m_effort->isSpent())
            return value;
    }
    return valueAfter(side, direction, depth, alpha, beta);
}

int DuelSearch::valueAfter(int side, Direction direction, int depth, int alpha, int beta)
{
    const Spot from = m_scene.heads[side];
    const Spot to = m_scene.grid.next(from, direction);
    if (side == 1 && to == m_scene.heads[0])
        return -Evaluation::draw;

    const auto toggle = [&] {
        m_scene.free.flip(to);
        m_freeKey ^= m_scene.keys[to];
    };
    toggle();
    m_scene.heads[side] = to;
    const int value = -search(1 - side, depth - side, -beta, -alpha);
    m_scene.heads[side] = from;
    toggle();
    return value;
}

DuelSearch::Entry DuelSearch::lookUp(int side)
{
    const std::uint64_t key = m_freeKey ^ std::rotl(m_scene.keys[m_scene.heads[0]], 1 + side)
        ^ std::rotl(m_scene.keys[m_scene.heads[1]], 3);
    Entry& slot = slotFor(key);
    if (slot.key == key || side == 1) {
        m_effort->spend(stepsForANode);
        return slot.key == key ? slot : Entry{.key = key};
    }
    const Evaluation evaluation = m_evaluator.evaluate(m_scene, *m_effort);
    return slot = {.key = key,
                   .evaluation = static_cast<std::int16_t>(evaluation.value),
                   .isSettled = evaluation.isSettled};
}

bool DuelSearch::Entry::decides(int wantedDepth, int alpha, int beta) const
{
    return depth >= wantedDepth
        && (bound == Bound::Exact || (bound == Bound::Lower && value >= beta)
            || (bound == Bound::Upper && value <= alpha));
}

DuelSearch::Moves DuelSearch::orderedMoves(int side, const Entry& entry)
{
    const auto priority = [&](Direction direction) {
        return entry.bound != Bound::None && direction == entry.best ? INT32_MAX : history(side, direction);
    };
    Moves moves;
    for (const Direction direction : allDirections) {
        const Spot to = m_scene.grid.next(m_scene.heads[side], direction);
        if (!m_scene.free.has(to) && (side == 0 || to != m_scene.heads[0]))
            continue;
        int place = moves.count++;
        for (; place > 0 && priority(moves.directions[place - 1]) < priority(direction); --place)
            moves.directions[place] = moves.directions[place - 1];
        moves.directions[place] = direction;
    }
    return moves;
}

int& DuelSearch::history(int side, Direction direction)
{
    return m_history[(m_scene.heads[side] * 2 + side) * allDirections.size() + static_cast<int>(direction)];
}

} // namespace quarters::blockade

#include "gamecore/games/blockade/MazeSearch.h"

#include <algorithm>

namespace quarters::blockade {

namespace {

constexpr int beyondAnyValue = 10'000'000;
constexpr int valueOfACrash = -1'000'000;
constexpr int valueOfADraw = -20;
constexpr int deepestInAMaze = 12;

} // namespace

MazeSearch::MazeSearch(const Maze& maze, std::uint64_t seed)
    : m_arena(maze.arena())
    , m_random(seed)
    , m_neighbours(m_arena.slotCount())
{
    for (int y = 0; y < m_arena.height; ++y) {
        for (int x = 0; x < m_arena.width; ++x) {
            std::ranges::transform(allDirections, m_neighbours[m_arena.slotOf({x, y})].begin(),
                                   [&](Direction way) { return m_arena.slotOf(maze.next({x, y}, way)); });
        }
    }
}

void MazeSearch::consider(const Snapshot& position, Direction heading)
{
    m_owners.assign(m_arena.slotCount(), Owner::Taken);
    for (int y = 0; y < m_arena.height; ++y) {
        for (int x = 0; x < m_arena.width; ++x) {
            if (position.isFree({x, y}))
                m_owners[m_arena.slotOf({x, y})] = Owner::Nobody;
        }
    }
    m_heads = {m_arena.slotOf(position.heads[0]), m_arena.slotOf(position.heads[1])};
    m_moves = {heading, turnedLeft(heading), turnedRight(heading)};
    m_random.shuffle(m_moves);
    std::ranges::stable_partition(
        m_moves, [&](Direction way) { return isFree(m_neighbours[m_heads[0]][static_cast<int>(way)]); });
    m_depth = 1;
}

void MazeSearch::think(const StopTest& shouldStop)
{
    Effort effort(shouldStop);
    for (; m_depth <= deepestInAMaze; ++m_depth) {
        int best = -beyondAnyValue;
        for (auto move = m_moves.begin(); move != m_moves.end(); ++move) {
            const int to = m_neighbours[m_heads[0]][static_cast<int>(*move)];
            const int value
                = isFree(to) ? valueOfMove(m_heads, to, m_depth, best, beyondAnyValue, effort) : best;
            if (effort.isSpent())
                return;
            if (value > best) {
                best = value;
                std::rotate(m_moves.begin(), move, move + 1);
            }
        }
    }
}

int MazeSearch::valueOfMove(Heads heads, int to, int depth, int alpha, int beta, Effort& effort)
{
    // This value stands if the rival has no move. An earlier win is worth more.
    int worst = -valueOfACrash + depth;
    m_owners[to] = Owner::Taken;
    for (const int answer : m_neighbours[heads[1]]) {
        if (answer == to) {
            worst = std::min(worst, valueOfADraw);
        } else if (isFree(answer) && worst > alpha) {
            m_owners[answer] = Owner::Taken;
            worst = std::min(worst, valueOf({to, answer}, depth - 1, alpha, std::min(beta, worst), effort));
            m_owners[answer] = Owner::Nobody;
        }
    }
    m_owners[to] = Owner::Nobody;
    return worst;
}

int MazeSearch::valueOf(Heads heads, int depth, int alpha, int beta, Effort& effort)
{
    const auto canMove = [&](int head) {
        return std::ranges::any_of(m_neighbours[head], [this](int slot) { return isFree(slot); });
    };
    if (!canMove(heads[0]))
        return canMove(heads[1]) ? valueOfACrash - depth : valueOfADraw;
    if (depth == 0 || effort.isSpent())
        return effort.isSpent() ? 0 : leadInTerritory(heads, effort);

    int best = -beyondAnyValue;
    for (const int to : m_neighbours[heads[0]]) {
        if (isFree(to) && best < beta)
            best = std::max(best, valueOfMove(heads, to, depth, std::max(alpha, best), beta, effort));
    }
    return best;
}

int MazeSearch::leadInTerritory(Heads heads, Effort& effort)
{
    constexpr std::size_t mostCells = 3000;       // On a large arena, what lies further off can wait.
    m_queue.assign(heads.rbegin(), heads.rend()); // A tie goes to the rival.
    int lead = 0;
    for (std::size_t next = 0; next < m_queue.size() && next < mostCells; ++next) {
        const int from = m_queue[next];
        const Owner ownerOfHead = next == 0 ? Owner::Rival : Owner::Expert;
        const Owner owner = next < heads.size() ? ownerOfHead : m_owners[from];
        int worth = 1;
        for (const int to : m_neighbours[from]) {
            worth += m_owners[to] != Owner::Taken ? 2 : 0;
            if (isFree(to)) {
                m_owners[to] = owner;
                m_queue.push_back(to);
            }
        }
        if (next >= heads.size())
            lead += owner == Owner::Expert ? worth : -worth;
    }
    for (const int slot : std::span(m_queue).subspan(heads.size()))
        m_owners[slot] = Owner::Nobody;
    effort.spend(2 * static_cast<int>(m_queue.size()) + 10);
    return lead;
}

} // namespace quarters::blockade

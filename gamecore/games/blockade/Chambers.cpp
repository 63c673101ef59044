#include "gamecore/games/blockade/Chambers.h"

#include <algorithm>
#include <bit>

namespace quarters::blockade {

namespace {

constexpr Bits noCells{};
constexpr int stepsForAGate = 8;

void keepLonger(Reach& best, const Reach& other)
{
    if (other.length > best.length)
        best = other;
}

} // namespace

void Chambers::survey(const BitGrid& grid, Bits& free)
{
    m_grid = &grid;
    grid.wrap(free);
    for (int word = 1, last = grid.words(); word <= last; ++word) {
        const Word up = free[word - 1];
        const Word down = free[word + 1];
        const Word right = free[word] >> 1U;
        const Word left = free[word] << 1U;
        // Going clockwise round a cell, these are the neighbours at which a stretch of free cells ends.
        const Word endsUp = up & ~(right & up >> 1U);
        const Word endsRight = right & ~(down & down >> 1U);
        const Word endsDown = down & ~(left & down << 1U);
        const Word endsLeft = left & ~(up & up << 1U);
        m_narrow[word]
            = (endsUp & endsDown) | (endsLeft & endsRight) | ((endsUp | endsDown) & (endsLeft | endsRight));
        m_threeWays[word] = (up & down & (left | right)) | (left & right & (up | down));
        m_fourWays[word] = up & down & left & right;
    }
    m_steps += 3 * grid.words();
}

Reach Chambers::reachFrom(Spot head, const Bits& territory, const Bits& front)
{
    for (int word = 1, last = m_grid->words(); word <= last; ++word) {
        m_gates[word] = m_unvisitedGates[word] = territory[word] & m_narrow[word];
        m_unvisitedRooms[word] = territory[word] & ~m_narrow[word];
    }
    m_gates.flip(head);
    m_unvisitedGates.flip(head);
    m_front = &front;
    m_whole = {};
    m_visits = 0;

    const Part start = visitGate(head);
    Reach best = start.beyond[colourOf(head)];
    keepLonger(best, start.beyondToFront);
    return best;
}

Reach Chambers::reachAlone(const BitGrid& grid, Bits& free, Spot head)
{
    survey(grid, free);
    return reachFrom(head, free, noCells);
}

Chambers::Part Chambers::visitGate(Spot gate)
{
    const int order = m_order[gate] = ++m_visits;
    const int firstRoom = std::exchange(m_firstRoom[gate], 0);
    const int colour = colourOf(gate);
    m_unvisitedGates.flip(gate);
    m_steps += stepsForAGate;

    Part part{.earliest = firstRoom != 0 ? firstRoom : order,
              .openness = (m_threeWays.has(gate) ? 1 : 0) + (m_fourWays.has(gate) ? 1 : 0),
              .isFront = m_front->has(gate)};
    part.cells[colour] = 1;
    m_whole.length += 1;
    m_whole.openness += part.openness;

    for (const Spot neighbour : m_grid->neighbours(gate)) {
        const bool isRoom = m_unvisitedRooms.has(neighbour);
        if (isRoom || m_unvisitedGates.has(neighbour)) {
            const Part below = isRoom ? visitRoom(neighbour) : visitGate(neighbour);
            if (below.earliest < order)
                part.absorb(below);
            else
                part.addDoor(colour, below.enteredFrom(colour));
        } else if (m_gates.has(neighbour)) {
            part.earliest = std::min(part.earliest, m_order[neighbour]);
        }
    }
    return part;
}

Chambers::Part Chambers::visitRoom(Spot entrance)
{
    const int order = ++m_visits;
    const int last = m_grid->words();
    std::fill_n(m_room.begin() + 1, last, 0);
    m_room.flip(entrance);
    m_steps += m_grid->flood(m_room, m_unvisitedRooms) + 4 * last;

    Part part{.earliest = order};
    const std::size_t firstExit = m_exits.size();
    for (int word = 1; word <= last; ++word) {
        if (const Word cells = m_room[word]; cells != 0) {
            m_unvisitedRooms[word] ^= cells;
            part.cells[0] += countBits(cells & ~m_grid->dark()[word]);
            part.cells[1] += countBits(cells & m_grid->dark()[word]);
            part.openness += countBits(cells & m_threeWays[word]) + countBits(cells & m_fourWays[word]);
            part.isFront = part.isFront || (cells & (*m_front)[word]) != 0;
        }
        for (Word gates = BitGrid::beside(m_room, word) & m_gates[word]; gates != 0; gates &= gates - 1) {
            const Spot gate = word * 64 + std::countr_zero(gates);
            if (!m_unvisitedGates.has(gate)) {
                part.earliest = std::min(part.earliest, m_order[gate]);
            } else {
                m_firstRoom[gate] = m_firstRoom[gate] != 0 ? m_firstRoom[gate] : order;
                m_exits.push_back(gate);
            }
        }
    }
    m_whole.length += part.cells[0] + part.cells[1];
    m_whole.openness += part.openness;

    // No cell of a room is a door, so the gates around it belong to its chamber.
    while (m_exits.size() > firstExit) {
        const Spot gate = m_exits.back();
        m_exits.pop_back();
        if (m_unvisitedGates.has(gate))
            part.absorb(visitGate(gate));
    }
    return part;
}

void Chambers::Part::absorb(const Part& other)
{
    earliest = std::min(earliest, other.earliest);
    openness += other.openness;
    isFront = isFront || other.isFront;
    for (const int colour : {0, 1}) {
        cells[colour] += other.cells[colour];
        keepLonger(beyond[colour], other.beyond[colour]);
    }
    keepLonger(beyondToFront, other.beyondToFront);
}

void Chambers::Part::addDoor(int colour, const Reach& onward)
{
    keepLonger(onward.isFront ? beyondToFront : beyond[colour], onward);
}

Reach Chambers::Part::enteredFrom(int colour) const
{
    const int same = cells[colour];
    const int other = cells[1 - colour];
    const int toSameColour = 2 * std::min(same, other);
    const int toOtherColour = 2 * std::min(same, other - 1) + 1;

    Reach best{std::max(toSameColour, toOtherColour), openness, isFront};
    keepLonger(best, {toSameColour + beyond[colour].length, openness + beyond[colour].openness, isFront});
    keepLonger(best,
               {toOtherColour + beyond[1 - colour].length, openness + beyond[1 - colour].openness, isFront});
    if (beyondToFront.length > 0) {
        // The rival would take the front while the snake filled this chamber, so only a short way through
        // counts.
        const int shortCut = std::min(same + other, 3);
        keepLonger(best,
                   {shortCut + beyondToFront.length,
                    openness * shortCut / (same + other) + beyondToFront.openness, true});
    }
    return best;
}

} // namespace quarters::blockade

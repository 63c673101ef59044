// What sentences do to things in one run, within limits that keep any level from making a tick slow.
#pragma once

#include "gamecore/base/Random.h"
#include "gamecore/logic/World.h"

namespace quarters::logic {

/// Where a firing happened, which sentences call "here".
struct Site {
    std::optional<Vector> place;
    const Fact* fact = nullptr; ///< The one that fired it, if any did.
};

class ThingActions {
public:
    static constexpr int maxCellsChanged = 100'000;
    static constexpr int maxCellsSearched = 2'000'000;

    ThingActions(const Program& program, World& world, Random& random, Arrival arrival)
        : m_program(program)
        , m_world(world)
        , m_random(random)
        , m_arrival(arrival)
    {
    }

    /// Once this is true, the rest of the run is dropped.
    bool isExhausted() const { return m_changesLeft <= 0 || m_searchesLeft <= 0; }

    void place(const Layer& layer);
    void stage(const Layer& layer);
    void spawn(const Action& action, const Site& here);
    void removeOrChange(const Action& action, const Site& here);
    /// Whether there are things of that kind, and each lies under one of the other.
    bool isCovered(int kind, int cover);

private:
    void put(int kind, Vector place, char symbol = 0);
    /// Counts a thing's cells against the limit. False if the limit had been reached.
    bool mayChange(int kind);
    std::vector<Item> thingsOf(int kind);
    std::vector<Item> thingsAt(int kind, const Site& here);
    /// Leaves that many, chosen at random.
    void keepRandom(std::vector<Item>& things, int count);
    std::optional<Cell> randomFreeCell(int kind);
    bool isNearPlayer(int kind, Cell cell) const;

    const Program& m_program;
    World& m_world;
    Random& m_random;
    Arrival m_arrival;
    int m_changesLeft = maxCellsChanged;
    int m_searchesLeft = maxCellsSearched;
};

} // namespace quarters::logic

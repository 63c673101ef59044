// Decides which invader fires, and when. It keeps one bomb of each type aloft: the rolling one is
// aimed at a cannon, and the other two follow their lists of columns.
#pragma once

#include "gamecore/games/invaders/Bomb.h"
#include "gamecore/games/invaders/Invader.h"

#include <optional>

namespace quarters::invaders {

class Bomber : public Flyer {
public:
    static constexpr std::string_view kind = "Bomber";
    static constexpr int graceTicks = 48; ///< For each new cannon and each new wave.

    /// It starts that far into both lists of columns.
    explicit Bomber(int skip = 0) : m_plungersTried(skip), m_squigglesTried(skip) {}

    /// How many steps every bomb aloft must have exceeded before the next one drops.
    static int stepsBetweenBombs(std::int64_t score);

    void beginInteractions() { m_seen = {}; }

    void meet(const Invader& invader) { count(invader.body(), invader.column()); }
    /// Anything that marches bombs as an invader does.
    void count(const Rect& body, int column)
    {
        ++m_seen.invaders;
        if (Point& muzzle = m_seen.muzzles[column]; body.y + body.height > muzzle.y)
            muzzle = {body.center().x, body.y + body.height};
    }

    void meet(const Bomb& bomb);
    void meet(const Cannon& cannon);
    void meet(const Saucer& /*saucer*/) { m_seen.saucer = true; }
    void meet(const Rack& rack) { m_seen.wave = rack.wave(); }
    void meet(const ScoreKeeper& keeper);
    void endInteractions(Stage& stage);
    void inspect(Inspection& fields) const;

private:
    struct Seen {
        std::array<Point, rackColumns> muzzles{}; ///< Under each column's lowest invader; y is 0 if none.
        std::array<bool, 3> isAloft{};
        std::optional<int> fewestSteps;
        std::array<int, flyers::largestCrew> cannonXs{};
        int cannons = 0;
        int invaders = 0;
        int wave = 0;
        std::int64_t score = 0;
        bool saucer = false;
    };

    std::optional<Point> muzzleFor(Bomb::Type type);

    Seen m_seen;
    int m_holdLeft = graceTicks;
    int m_nextType = 0;
    int m_plungersTried;
    int m_squigglesTried;
};

} // namespace quarters::invaders

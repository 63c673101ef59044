// The computer players that do not search, weakest first.
#pragma once

#include "gamecore/base/Random.h"
#include "gamecore/games/blockade/Blockade.h"
#include "gamecore/games/blockade/LevelGuide.h"
#include "gamecore/games/blockade/Rooms.h"

namespace quarters::blockade {

/// Picks a direction blindly.
class RandomPlayer {
public:
    RandomPlayer(int seat, std::uint64_t seed) : m_seat(seat), m_random(seed) {}

    void act(const Blockade& game, Buttons& buttons);

private:
    int m_seat;
    Random m_random;
};

/// Looks ahead, left and right, and picks at random among the free cells.
class CautiousPlayer {
public:
    CautiousPlayer(int seat, std::uint64_t seed) : m_seat(seat), m_random(seed) {}

    void act(const Blockade& game, Buttons& buttons);

private:
    int m_seat;
    Random m_random;
    LevelGuide m_guide{m_seat, LevelGuide::Sight::Near};
};

/// Steers as a newcomer does: straight on until something is near, and then to the side that looks
/// clearer. It sees a small pocket, but not a large one.
class CasualPlayer {
public:
    CasualPlayer(int seat, std::uint64_t seed) : m_seat(seat), m_random(seed) {}
    void act(const Blockade& game, Buttons& buttons);

private:
    int m_seat;
    Random m_random;
    FloodFill m_glance;
    LevelGuide m_guide{m_seat, LevelGuide::Sight::Far};
};

/// Knows every cell that is taken and steers for room, but does not see a trap being laid.
class SmartPlayer {
public:
    SmartPlayer(int seat, std::uint64_t seed) : m_seat(seat), m_random(seed) {}

    void act(const Blockade& game, Buttons& buttons);

private:
    int appealOf(const Round& round, Direction direction);

    int m_seat;
    Random m_random;
    Rooms m_rooms;
    LevelGuide m_guide{m_seat, LevelGuide::Sight::Far};
};

} // namespace quarters::blockade

// Plays Asteroids as a person does: glances round a few times a second, turns to the nearest
// threat, aims roughly, drifts about, and sometimes panics into hyperspace.
#pragma once

#include "gamecore/games/asteroids/Asteroids.h"
#include "gamecore/games/asteroids/Navigator.h"

#include <optional>

namespace quarters::asteroids {

class CasualPlayer {
public:
    CasualPlayer(int seat, std::uint64_t seed) : m_seat(seat), m_random(seed) {}

    void act(const Asteroids& game, Buttons& buttons);

private:
    void glance(const Asteroids& game, const Ship& ship, Buttons& buttons);

    int m_seat;
    Random m_random;
    std::vector<Contact> m_contacts;
    Navigator m_navigator;
    std::optional<Angle> m_aim;
    int m_untilGlance = 0;
    int m_untilShot = 0;
    int m_thrustLeft = 0;
};

} // namespace quarters::asteroids

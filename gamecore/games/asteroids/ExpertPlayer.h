// Plays Asteroids well: shoots first what would hit it first, fires only shots that will land, flies
// out of the way of what it cannot shoot, and keeps hyperspace for the last moment.
#pragma once

#include "gamecore/flyers/Stamina.h"
#include "gamecore/games/asteroids/Asteroids.h"
#include "gamecore/games/asteroids/Navigator.h"

namespace quarters::asteroids {

class ExpertPlayer {
public:
    ExpertPlayer(int seat, std::uint64_t /*seed*/) : m_seat(seat) {}

    void act(const Asteroids& game, Buttons& buttons);

private:
    Course attack(const Ship& ship, const Rules& rules) const;
    Course evade(const Ship& ship, const Rules& rules) const;
    int ticksSurvived(Course course, const Ship& ship, const Rules& rules) const;
    bool hasSureShot(const Ship& ship, const Rules& rules, bool onlyAtThreats) const;

    int m_seat;
    flyers::Stamina m_stamina;
    int m_untilShot = 0;
    std::vector<Contact> m_contacts;
    Navigator m_navigator;
};

} // namespace quarters::asteroids

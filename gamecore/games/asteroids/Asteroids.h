// Asteroids as the engine sees it. The flyers play the game; this only reads the mix.
#pragma once

#include "gamecore/game/GameWrapper.h"
#include "gamecore/games/asteroids/Coins.h"

namespace quarters::asteroids {

class Asteroids {
public:
    using Rules = asteroids::Rules;
    using Options = asteroids::Options;

    static constexpr int repeatFireTicks = ticksPerSecond / 5;

    Asteroids(const Rules& rules, std::uint64_t seed) : Asteroids(rules, {}, seed) {}
    Asteroids(const Rules& rules, const SeatOptions<Options>& options, std::uint64_t seed);
    explicit Asteroids(Mix mix) : m_mix(std::move(mix)) {}

    void step(const Input& input, Events& events);
    void leave(int seat, Events& /*events*/) { m_mix.add(Farewell(seat)); }
    void beginGuessing() { m_mix.beginGuessing(); }
    Status status() const;
    void inspect(Inspection& fields) const;
    void draw(Frame& frame) const;
    void drawAsGhost(Frame& frame) const;
    Mood mood(int seat) const;

    const Mix& mix() const { return m_mix; }

private:
    void repeatFire();
    int wave() const;
    int wavesCleared() const;

    Mix m_mix;
    SeatOptions<Options> m_options{};
    flyers::Controls m_controls;
    std::array<int, maxSeats> m_fireHeldFor{}; ///< Since the last press or repeat, where holding fires.
    flyers::Referee m_referee{flyers::WaveGoal::of(m_mix.rules())};
};

} // namespace quarters::asteroids

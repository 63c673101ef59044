// Asteroids as the engine sees it. The flyers play the game; this reads the mix, and gives a level's
// logic its turns.
#pragma once

#include "gamecore/flyers/AutoFire.h"
#include "gamecore/flyers/FieldLogic.h"
#include "gamecore/flyers/Referee.h"
#include "gamecore/games/asteroids/Coins.h"

namespace quarters::asteroids {

class Asteroids {
public:
    using Rules = asteroids::Rules;
    using Options = flyers::Options;

    Asteroids(const Rules& rules, const SeatOptions<Options>& options, std::uint64_t seed);
    explicit Asteroids(Mix mix) : m_mix(std::move(mix)) {}

    void step(const Input& input, Events& events);
    void leave(int seat, Events& /*events*/) { m_mix.add(Farewell(seat)); }
    void beginGuessing()
    {
        m_mix.beginGuessing();
        m_logic.interpreter.beginGuessing();
    }
    Status status() const;
    void inspect(Inspection& fields) const;
    void draw(Frame& frame) const;
    void drawAsGhost(Frame& frame) const;
    Mood mood(int seat) const;

    const Mix& mix() const { return m_mix; }
    const flyers::FieldLogic& logic() const { return m_logic; }

private:
    void stepWithLogic(Events& events);
    void tellRefereeOfEnds();
    int wave() const;
    int wavesCleared() const;

    Mix m_mix;
    flyers::FieldLogic m_logic;
    flyers::Controls m_controls;
    flyers::AutoFire m_autoFire{{}, static_cast<int>(Key::Fire)};
    flyers::Referee m_referee{flyers::WaveGoal::of(m_mix.rules())};
};

} // namespace quarters::asteroids

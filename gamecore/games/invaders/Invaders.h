// Space Invaders as the engine sees it. Each player has a mix of their own, which rests during the
// other's turn, and a crew shares one. The flyers play the game; this only picks the mix to run, and reads
// it.
#pragma once

#include "gamecore/flyers/AutoFire.h"
#include "gamecore/flyers/FieldLogic.h"
#include "gamecore/flyers/Referee.h"
#include "gamecore/games/invaders/Coins.h"

namespace quarters::invaders {

class Invaders {
public:
    using Rules = invaders::Rules;
    using Options = flyers::Options;

    Invaders(const Rules& rules, const SeatOptions<Options>& options, std::uint64_t seed);
    explicit Invaders(Mix mix)
        : m_attractRules(std::make_shared<const Rules>(mix.rules()))
        , m_fields{std::move(mix)}
        , m_logics(1)
        , m_referees{flyers::Referee(flyers::WaveGoal::of(m_fields[0].rules()))}
    {
    }

    void step(const Input& input, Events& events);
    void leave(int seat, Events& /*events*/) { m_fields[m_seat].add(Farewell(seat)); }
    void beginGuessing();
    Status status() const;
    void inspect(Inspection& fields) const;
    void draw(Frame& frame) const;
    void drawAsGhost(Frame& frame) const;
    Mood mood(int seat) const;

    /// The field on the screen.
    const Mix& mix() const { return m_fields[m_seat]; }
    const flyers::FieldLogic& logic() const { return m_logics[m_seat]; }

private:
    /// Sets the scene on that field, which is under these rules.
    void open(std::size_t field, const Rules& rules);
    void stepWithLogic(Events& events);
    void tellRefereeOfEnds(std::size_t field);
    void inspectLogic(Inspection& fields) const;
    /// Its lives are spent, or its referee has ended it.
    bool isDone(std::size_t seat) const;
    const Mix& fieldOf(int seat) const { return m_fields[seat % m_fields.size()]; }

    std::shared_ptr<const Rules> m_attractRules; ///< As they were before any sentence set one.
    std::vector<Mix> m_fields;
    std::vector<flyers::FieldLogic> m_logics;
    std::vector<flyers::Referee> m_referees; ///< One for each field, so a clock rests with it.
    std::size_t m_seat = 0;
    std::uint64_t m_seed = 0;
    flyers::Controls m_controls;
    flyers::AutoFire m_autoFire{{}, static_cast<int>(Key::Fire)};
};

} // namespace quarters::invaders

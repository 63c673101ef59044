#include "gamecore/games/asteroids/Asteroids.h"

#include "gamecore/games/asteroids/Vocabulary.h"
#include "gamecore/games/asteroids/World.h"

namespace quarters::asteroids {

Asteroids::Asteroids(const Rules& rules, const SeatOptions<Options>& options, std::uint64_t seed)
    : m_mix(rules, seed)
    , m_autoFire(options, static_cast<int>(Key::Fire))
{
    coin::insert(m_mix);
    m_mix.open();
    if (!rules.program)
        return;
    m_logic = flyers::FieldLogic(rules.program, spaceOf(rules.field()), unitsPerPixel,
                                 {std::max(1, rules.players), rules.isCrew()}, seed);
    Events unheard;
    m_mix.direct(unheard, [this](Stage& stage) { World(m_mix, m_logic, stage).start(); });
    tellRefereeOfEnds();
}

void Asteroids::step(const Input& input, Events& events)
{
    m_controls.take(input);
    m_autoFire.press(m_controls);
    m_logic.isActive() ? stepWithLogic(events) : m_mix.step(m_controls, events);
    const bool hasShips = std::ranges::any_of(m_mix.all<ShipMaker>(), &ShipMaker::hasShips);
    m_referee.watch(wavesCleared(), hasShips, m_mix.deeds(), events);
    flyers::playVerdict(m_mix.rules().sides(), m_referee.verdict(), events);
}

void Asteroids::stepWithLogic(Events& events)
{
    m_mix.step(m_controls, events, [this](Stage& stage) { World(m_mix, m_logic, stage).interact(); });
    m_mix.direct(events, [this](Stage& stage) { World(m_mix, m_logic, stage).follow(); });
    tellRefereeOfEnds();
}

void Asteroids::tellRefereeOfEnds()
{
    if (const auto players = static_cast<std::size_t>(m_mix.rules().players); players > 0)
        m_referee.hear(m_logic.interpreter.winners().any(), m_logic.interpreter.losers().count() == players);
}

Mood Asteroids::mood(int seat) const
{
    int danger = m_mix.find<Saucer>() != nullptr ? Mood::tense : 0;
    for (const ShipMaker& maker : m_mix.all<ShipMaker>()) {
        if (maker.serves(seat))
            danger = std::max(danger, m_referee.danger(maker.ships(seat)));
    }
    return {wave(), danger};
}

int Asteroids::wavesCleared() const
{
    // The last rock's points have to reach their keeper first.
    const bool canBeClear = m_logic.isActive() ? m_logic.isWaveDone() : m_mix.rules().wave(wave()).rocks > 0;
    const bool isClear = canBeClear && m_mix.all<Asteroid>().empty() && m_mix.all<Score>().empty();
    return wave() - m_mix.rules().startWave + (isClear ? 1 : 0);
}

int Asteroids::wave() const
{
    const auto* maker = m_mix.find<WaveMaker>();
    return maker != nullptr ? maker->wave() : m_mix.rules().startWave;
}

Status Asteroids::status() const
{
    Status standing{.level = wave()};
    for (const ScoreKeeper& keeper : m_mix.all<ScoreKeeper>())
        standing.scores[keeper.seat()] = keeper.score();
    const int players = m_mix.rules().sides();
    if (const Outcome verdict = m_referee.verdict(); verdict != Outcome::Playing)
        standing.outcome = players == 1 ? verdict : flyers::finalOutcome(players, standing);
    else if (players > 0 && m_mix.find<GameOver>() != nullptr)
        standing.outcome = flyers::finalOutcome(players, standing);
    const logic::Interpreter& sentences = m_logic.interpreter;
    if (players > 1 && standing.isOver() && (sentences.winners() | sentences.losers()).any())
        flyers::rankBySentences(standing, sentences.winners(), sentences.losers());
    return standing;
}

void Asteroids::inspect(Inspection& fields) const
{
    const auto* maker = m_mix.find<ShipMaker>();
    fields.report("mix", m_mix.census());
    fields.show("wave", wave());
    fields.show("lives", maker != nullptr ? maker->ships(maker->seat()) : 0);
    fields.show("turn", maker != nullptr ? maker->seat() + 1 : 0);
    if (const auto* ship = m_mix.find<Ship>()) {
        fields.show("ship", Cell{ship->body().position.x.rounded(), ship->body().position.y.rounded()});
        fields.show("heading", (ship->heading() - straightUp).rounded(360));
    }
    if (m_mix.rules().isCrew()) {
        Inspection::Numbers lives;
        for (const ShipMaker& each : m_mix.all<ShipMaker>())
            lives.push_back(each.ships(each.seat()));
        fields.report("livesEach", lives);
    }
    m_autoFire.inspect(fields);
    m_controls.inspect(fields);
    m_mix.inspect(fields);
    m_logic.inspect(fields);
    fields.report("shots", m_referee.shots());
    if (m_logic.isActive())
        logic::report(
            std::array{&m_logic.interpreter}, m_mix.rules().players,
            [this](int kind) { return m_logic.things.count(kind); }, fields);
}

void Asteroids::draw(Frame& frame) const
{
    drawEmptyField(frame, m_mix.rules().field());
    m_mix.draw(frame);
    m_logic.draw(frame);
    if (m_mix.rules().players > 0 && m_mix.find<WaveMaker>() != nullptr
        && (!m_logic.isActive() || m_mix.rules().hasWaves()))
        m_referee.drawWaves(frame, wave());
    m_referee.drawClock(frame, status().isOver());
    if (status().isOver())
        frame.figures = {m_referee.figures()};
}

void Asteroids::drawAsGhost(Frame& frame) const
{
    if (const auto* ship = m_mix.find<Ship>())
        ship->drawAsGhost(frame);
}

} // namespace quarters::asteroids

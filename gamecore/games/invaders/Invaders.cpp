#include "gamecore/games/invaders/Invaders.h"

#include "gamecore/games/invaders/Vocabulary.h"
#include "gamecore/games/invaders/World.h"

namespace quarters::invaders {

namespace {

bool isFinished(const Mix& field)
{
    return field.find<GameOver>() != nullptr;
}

int waveOf(const Mix& field)
{
    const auto* maker = field.find<WaveMaker>();
    return maker != nullptr ? maker->wave() : 0;
}

int wavesClearedOn(const Mix& field, const flyers::FieldLogic& logic)
{
    // The last invader's points have to reach their keeper first.
    const bool isClear = field.all<Invader>().empty() && field.all<Score>().empty()
        && (!logic.isActive() || logic.isWaveDone());
    return waveOf(field) - field.rules().startWave + (isClear ? 1 : 0);
}

std::int64_t scoreOn(const Mix& field, int seat)
{
    const auto& keepers = field.all<ScoreKeeper>();
    const auto own = std::ranges::find_if(
        keepers, [seat](const ScoreKeeper& keeper) { return keeper.owner().covers(seat); });
    return own != keepers.end() ? own->score() : 0;
}

} // namespace

Invaders::Invaders(const Rules& rules, const SeatOptions<Options>& options, std::uint64_t seed)
    : m_seed(seed)
    , m_autoFire(options, static_cast<int>(Key::Fire))
{
    if (rules.players == 0) {
        m_attractRules = std::make_shared<const Rules>(rules);
        m_fields.push_back(coin::slug(rules, seed));
    }
    if (rules.isCrew())
        m_fields.push_back(coin::together(rules, seed));
    for (int seat = 0; seat < rules.players && !rules.isCrew(); ++seat)
        m_fields.push_back(coin::invaders(rules, seed, seat));
    m_logics.resize(m_fields.size());
    m_referees.assign(m_fields.size(), flyers::Referee(flyers::WaveGoal::of(rules)));
    for (std::size_t field = 0; field < m_fields.size(); ++field)
        open(field, rules);
}

void Invaders::open(std::size_t field, const Rules& rules)
{
    m_fields[field].open();
    if (!rules.program)
        return;
    m_logics[field] = flyers::FieldLogic(
        rules.program, screenSpace, 1,
        {rules.isCrew() ? rules.players : 1, rules.isCrew(), static_cast<int>(field)}, m_seed);
    Events unheard;
    m_fields[field].direct(unheard,
                           [&](Stage& stage) { World(m_fields[field], m_logics[field], stage).start(); });
    tellRefereeOfEnds(field);
}

void Invaders::stepWithLogic(Events& events)
{
    Mix& field = m_fields[m_seat];
    field.step(m_controls, events, [&](Stage& stage) { World(field, m_logics[m_seat], stage).interact(); });
    field.direct(events, [&](Stage& stage) { World(field, m_logics[m_seat], stage).follow(); });
    tellRefereeOfEnds(m_seat);
}

void Invaders::tellRefereeOfEnds(std::size_t field)
{
    const logic::Interpreter& sentences = m_logics[field].interpreter;
    if (mix().rules().players > 0)
        m_referees[field].hear(sentences.winners().any(), sentences.losers().any());
}

void Invaders::beginGuessing()
{
    for (std::size_t field = 0; field < m_fields.size(); ++field) {
        m_fields[field].beginGuessing();
        m_logics[field].interpreter.beginGuessing();
    }
}

bool Invaders::isDone(std::size_t seat) const
{
    return isFinished(m_fields[seat]) || m_referees[seat].verdict() != Outcome::Playing;
}

void Invaders::step(const Input& input, Events& events)
{
    const std::size_t other = (m_seat + 1) % m_fields.size();
    if (const auto* maker = mix().find<CannonMaker>();
        maker && (maker->hasEndedTurn() || isDone(m_seat)) && !isDone(other))
        m_seat = other;
    if (mix().rules().players == 0 && isFinished(mix())) {
        m_fields.front() = coin::slug(*m_attractRules, ++m_seed);
        if (logic().isActive())
            open(0, *m_attractRules);
    }

    m_controls.take(input);
    m_autoFire.press(m_controls);
    logic().isActive() ? stepWithLogic(events) : m_fields[m_seat].step(m_controls, events);
    const bool hasLives = std::ranges::any_of(mix().all<CannonMaker>(),
                                              [](const CannonMaker& maker) { return maker.lives() > 0; });
    m_referees[m_seat].watch(wavesClearedOn(mix(), logic()), hasLives, mix().deeds(), events);
    flyers::playVerdict(mix().rules().sides(), m_referees[m_seat].verdict(), events);
}

Status Invaders::status() const
{
    Status standing;
    const int players = mix().rules().sides();
    for (int seat = 0; seat < mix().rules().players; ++seat)
        standing.scores[seat] = scoreOn(fieldOf(seat), seat);
    for (const Mix& field : m_fields)
        standing.level = std::max(standing.level, waveOf(field));
    SeatSet winners;
    SeatSet losers;
    for (int seat = 0; seat < players && players > 1; ++seat) {
        winners[seat] = m_logics[seat].interpreter.winners().any();
        losers[seat] = m_logics[seat].interpreter.losers().any();
    }
    if (players == 0 || (winners.none() && (!isDone(0) || !isDone(m_fields.size() - 1))))
        return standing;
    if ((winners | losers).any()) {
        flyers::rankBySentences(standing, winners, losers);
        return standing;
    }
    // Reaching the goal counts for more than any score.
    const auto hasWon = [](const flyers::Referee& referee) { return referee.verdict() == Outcome::Won; };
    if (std::ranges::count_if(m_referees, hasWon) == 1)
        standing.outcome = hasWon(m_referees.front()) ? Outcome::Won : Outcome::Lost;
    else
        standing.outcome = flyers::finalOutcome(players, standing);
    return standing;
}

void Invaders::inspect(Inspection& fields) const
{
    const auto* maker = mix().find<CannonMaker>();
    fields.report("mix", mix().census());
    fields.show("wave", waveOf(mix()));
    fields.show("lives", maker != nullptr ? maker->lives() : 0);
    fields.show("turn", mix().rules().players > 0 ? static_cast<int>(m_seat) + 1 : 0);
    if (const auto* cannon = mix().find<Cannon>())
        fields.show("cannon", cannon->body().center().x);
    if (mix().rules().isCrew()) {
        Inspection::Numbers lives;
        for (const CannonMaker& each : mix().all<CannonMaker>())
            lives.push_back(each.lives());
        fields.report("livesEach", lives);
    }
    m_autoFire.inspect(fields);
    m_controls.inspect(fields);
    for (const Mix& field : m_fields)
        field.inspect(fields);
    fields.report("shots", m_referees[m_seat].shots());
    if (logic().isActive())
        inspectLogic(fields);
}

void Invaders::inspectLogic(Inspection& fields) const
{
    std::vector<const logic::Interpreter*> interpreters;
    for (const flyers::FieldLogic& each : m_logics) {
        each.inspect(fields);
        interpreters.push_back(&each.interpreter);
    }
    logic::report(
        interpreters, mix().rules().players, [this](int kind) { return logic().things.count(kind); }, fields);
}

void Invaders::draw(Frame& frame) const
{
    drawEmptyScreen(frame);
    mix().draw(frame);
    logic().draw(frame);
    for (TimedChange& change : frame.timedChanges) {
        if (change.seat)
            *change.seat += static_cast<int>(m_seat);
    }

    const Rules& rules = mix().rules();
    for (int seat = 0; seat < std::max(1, rules.players); ++seat) {
        const bool isOut = rules.isCrew() && flyers::findOfSeat<CannonMaker>(mix(), seat)->lives() == 0;
        const Color color = &fieldOf(seat) == &mix() && !isOut ? colorOfSeat(seat) : Color::Muted;
        frame.addSeatReadout(seat, colorOfSeat(seat),
                             flyers::scoreReadout(rules.players, seat, scoreOn(fieldOf(seat), seat), color));
        frame.seat(seat).isOut = isOut;
    }
    if (rules.hasWaves() || rules.goalWaves > 0)
        m_referees[m_seat].drawWaves(frame, waveOf(mix()));
    m_referees[m_seat].drawClock(frame, status().isOver());
    if (m_referees.size() > 1) // Each player has a clock, so none has counted the whole match.
        frame.clock.reset();
    if (status().isOver())
        std::ranges::transform(m_referees, std::back_inserter(frame.figures), &flyers::Referee::figures);
}

Mood Invaders::mood(int seat) const
{
    int lowest = screen::firstRackRow;
    for (const Invader& invader : mix().all<Invader>())
        lowest = std::max(lowest, invader.body().y);
    int danger
        = Mood::desperate * (lowest - screen::firstRackRow) / (screen::cannonRow - screen::firstRackRow);
    if (const auto* maker = flyers::findOfSeat<CannonMaker>(mix(), seat))
        danger = std::max(danger, m_referees[m_seat].danger(maker->lives()));
    return {waveOf(mix()), danger};
}

void Invaders::drawAsGhost(Frame& frame) const
{
    // Sprites have no opacity, so it has the ground's colour and lies under all the others.
    if (const auto* cannon = mix().find<Cannon>())
        frame.sprites.insert(frame.sprites.begin(),
                             {art::cannon, {cannon->body().x, cannon->body().y}, Color::Wall});
}

} // namespace quarters::invaders

#include "gamecore/games/invaders/Invaders.h"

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

std::int64_t scoreOf(const Mix& field)
{
    const auto* keeper = field.find<ScoreKeeper>();
    return keeper != nullptr ? keeper->score() : 0;
}

} // namespace

Invaders::Invaders(const Rules& rules, std::uint64_t seed) : m_seed(seed)
{
    if (rules.players == 0)
        m_fields.push_back(coin::slug(rules, seed));
    for (int seat = 0; seat < rules.players; ++seat)
        m_fields.push_back(coin::invaders(rules, seed, seat));
    for (Mix& field : m_fields)
        field.open();
}

void Invaders::step(const Input& input, Events& events)
{
    const std::size_t other = (m_seat + 1) % m_fields.size();
    if (const auto* maker = mix().find<CannonMaker>();
        maker && maker->hasEndedTurn() && !isFinished(m_fields[other]))
        m_seat = other;
    if (mix().rules().players == 0 && isFinished(mix()))
        m_fields.front() = coin::slug(mix().rules(), ++m_seed);

    m_controls.take(input);
    m_fields[m_seat].step(m_controls, events);
}

Status Invaders::status() const
{
    Status standing;
    const int players = mix().rules().players;
    for (int seat = 0; seat < std::ssize(m_fields); ++seat) {
        standing.scores[seat] = players > 0 ? scoreOf(m_fields[seat]) : 0;
        standing.level = std::max(standing.level, waveOf(m_fields[seat]));
    }
    if (players > 0 && std::ranges::all_of(m_fields, isFinished))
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
    m_controls.inspect(fields);
    for (const Mix& field : m_fields)
        field.inspect(fields);
}

void Invaders::draw(Frame& frame) const
{
    frame.width = screen::width;
    frame.height = screen::height;
    frame.panels.push_back({{0, 0, frame.width, frame.height}, Panel::Edge::Open, Panel::Ground::Stars});
    for (int x = 0; x < screen::width; x += art::groundPiece.width)
        frame.sprites.push_back({art::groundPiece, {x, screen::ground}, Color::Wall});
    mix().draw(frame);

    for (int seat = 0; seat < std::ssize(m_fields); ++seat) {
        const Color color = &m_fields[seat] == &mix() ? colorOfSeat(seat) : Color::Muted;
        frame.addSeatReadout(
            seat, colorOfSeat(seat),
            flyers::scoreReadout(mix().rules().players, seat, scoreOf(m_fields[seat]), color));
    }
    frame.readouts.push_back(flyers::waveReadout(waveOf(mix())));
}

} // namespace quarters::invaders

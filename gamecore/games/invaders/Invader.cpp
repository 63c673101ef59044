#include "gamecore/games/invaders/Invader.h"

#include "gamecore/games/invaders/Explosion.h"

namespace quarters::invaders {

namespace {

struct Creature {
    const art::Poses* poses;
    int points;
    Color color;
};

constexpr std::array<Creature, rackRows> creatureOfRow{{
    {&art::gnasher, 10, Color::Yellow},
    {&art::gnasher, 10, Color::Orange},
    {&art::cyclops, 20, Color::Pink},
    {&art::cyclops, 20, Color::Purple},
    {&art::moth, 30, Color::Cyan},
    {&art::moth, 30, Color::Blue},
}};

constexpr int rackLeft = 24;
constexpr Sound squelchSound{.wave = Waveform::Saw, .fromHz = 760, .toHz = 90, .ms = 190, .volume = 42};

} // namespace

Invader::Invader(int column, int row, int drop) : m_column(column), m_row(row)
{
    const Bitmap& bitmap = creatureOfRow[row].poses->front();
    m_body = {rackLeft + column * pitch + (pitch - bitmap.width) / 2,
              screen::firstRackRow - row * pitch + drop * Rack::dropHeight, bitmap.width, bitmap.height};
}

void Invader::hitBy(const Shot& /*shot*/, Stage& stage)
{
    const Creature& creature = creatureOfRow[m_row];
    leave();
    stage.add(Score(creature.points));
    stage.add(Explosion(art::splat, m_body.center(), creature.color, Rack::pauseTicks));
    stage.events.play(squelchSound);
    stage.events.burst({m_body.center(), 16, 8, creature.color});
}

void Invader::draw(Frame& frame, const Rules& /*rules*/) const
{
    const Creature& creature = creatureOfRow[m_row];
    frame.sprites.push_back({(*creature.poses)[m_pose], {m_body.x, m_body.y}, creature.color});
}

} // namespace quarters::invaders

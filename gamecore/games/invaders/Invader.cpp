#include "gamecore/games/invaders/Invader.h"

#include "gamecore/games/invaders/Explosion.h"
#include "gamecore/games/invaders/Shot.h"
#include "gamecore/games/invaders/Vocabulary.h"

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

/// The letters for the three creatures, each of which usually fills two rows.
constexpr std::string_view creatureLetters = "GCM";

int creatureFor(char symbol, int row)
{
    const std::size_t pair = creatureLetters.find(symbol);
    return pair == std::string_view::npos ? row : 2 * static_cast<int>(pair) + row % 2;
}

constexpr Sound squelchSound{.wave = Waveform::Saw, .fromHz = 760, .toHz = 90, .ms = 190, .volume = 42};

} // namespace

std::vector<Symbol> Invader::palette()
{
    return {{"#", phrase("Invaders", "As its row")},
            {"G", phrase("Invaders", "Gnasher, 10 points")},
            {"C", phrase("Invaders", "Cyclops, 20 points")},
            {"M", phrase("Invaders", "Moth, 30 points")}};
}

CellLook Invader::lookOf(const CellGrid& formation, Cell cell)
{
    const int row = std::min(formation.height() - 1 - cell.y, rackRows - 1);
    return Invader(cell.x, row, 0, formation.at(cell)).look();
}

CellLook Invader::look() const
{
    constexpr int widestCreature = 12;
    const Creature& creature = creatureOfRow[m_creature];
    return {
        .tile = {.color = creature.color}, .sprite = &creature.poses->front(), .side = widestCreature + 2};
}

Invader::Invader(int column, int row, int drop, char symbol)
    : m_column(column)
    , m_row(row)
    , m_rank(row * rackColumns + column)
    , m_creature(creatureFor(symbol, row))
{
    const Bitmap& bitmap = creatureOfRow[m_creature].poses->front();
    m_body = {rackLeft + column * pitch + (pitch - bitmap.width) / 2,
              screen::firstRackRow - row * pitch + drop * Rack::dropHeight, bitmap.width, bitmap.height};
}

std::vector<Invader> Invader::ofWave(int number, const Rules& rules)
{
    const Wave& wave = rules.wave(number);
    const CellGrid& formation = rules.formation;
    std::vector<Invader> invaders;
    for (const Cell cell : wave.layer.hasMarchers ? Cells() : formation.filledCells())
        invaders.emplace_back(cell.x, formation.height() - 1 - cell.y, wave.drop, formation.at(cell));
    return invaders;
}

Invader Invader::placed(Point center, char symbol, int rank)
{
    Invader invader(Rack::columnOf(rank), std::max(0, center.y) / pitch % 2, 0, symbol);
    invader.m_rank = rank;
    invader.m_body.x = center.x - invader.m_body.width / 2;
    invader.m_body.y = center.y - invader.m_body.height / 2;
    return invader;
}

void Invader::hitBy(const Shot& shot, Stage& stage)
{
    const Creature& creature = creatureOfRow[m_creature];
    leave();
    stage.add(Score(creature.points, shot.owner()));
    stage.note({Deed::Word::Hit, shot.owner()});
    stage.note({Deed::Word::Destroyed, shot.owner(), invaderKind, middleOf(m_body)});
    stage.add(Explosion(art::splat, m_body.center(), creature.color, Rack::pauseTicks));
    stage.events.play(squelchSound);
    stage.events.gain({m_body.center(), creature.points, 8, creature.color});
    stage.events.burst({m_body.center(), 16, 8, creature.color});
}

void Invader::draw(Frame& frame, const Rules& /*rules*/) const
{
    const Creature& creature = creatureOfRow[m_creature];
    frame.sprites.push_back({(*creature.poses)[m_pose], {m_body.x, m_body.y}, creature.color});
}

void Invader::inspect(Inspection& fields) const
{
    fields.hide(kind, rank(), m_body.x, m_body.y, m_pose);
    if (m_creature != m_row)
        fields.hide("creature", m_creature);
}

} // namespace quarters::invaders

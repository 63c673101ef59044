#include "gamecore/games/invaders/Shield.h"

#include "gamecore/games/invaders/Bomb.h"
#include "gamecore/games/invaders/Invader.h"
#include "gamecore/games/invaders/Shot.h"
#include "gamecore/games/invaders/Vocabulary.h"

namespace quarters::invaders {

namespace {

constexpr Sound chipSound{.wave = Waveform::Noise, .fromHz = 900, .toHz = 400, .ms = 60, .volume = 16};

/// Four stand at 32, 77, 122 and 167, as in 1978.
int leftOfShield(int place, int count)
{
    constexpr int rowLeft = 20;
    constexpr int rowWidth = 180;
    return rowLeft + (rowWidth * (2 * place + 1) + count) / (2 * count) - art::shield.width / 2;
}

} // namespace

Shield::Shield(int place, int count, int seat)
    : m_body{art::shield, {leftOfShield(place, count), screen::shieldRow}, colorOfSeat(seat)}
{
}

Shield Shield::placed(Point center, int seat)
{
    Shield shield(0, 1, seat);
    shield.m_body = centered(art::shieldCell, center, colorOfSeat(seat));
    return shield;
}

void Shield::renew()
{
    m_body.bitmap = m_body.bitmap.width == art::shieldCell.width ? art::shieldCell : art::shield;
}

void Shield::hitBy(const Invader& invader, Stage& stage)
{
    const Rect& body = invader.body();
    for (int y = body.y; y < body.y + body.height; ++y) {
        for (int x = body.x; x < body.x + body.width; ++x)
            clear(x, y);
    }
    noteIfWornAway(std::nullopt, stage);
}

void Shield::hitBy(const Shot& shot, Stage& stage)
{
    erode(art::shotCrater, shot.body(), -1, stage);
    noteIfWornAway(shot.owner(), stage);
}

void Shield::hitBy(const Bomb& bomb, Stage& stage)
{
    erode(art::bombCrater, bomb.body(), 1, stage);
    noteIfWornAway(std::nullopt, stage);
}

void Shield::noteIfWornAway(std::optional<Owner> by, Stage& stage) const
{
    if (isWornAway())
        stage.note({Deed::Word::Destroyed, by, shieldKind, middleOf(areaOf(m_body))});
}

void Shield::meet(const Rack& rack, Stage& stage)
{
    if (std::exchange(m_wave, rack.wave()) != rack.wave() && stage.rules.renewShields)
        renew();
}

void Shield::erode(const Bitmap& crater, const Rect& missile, int way, Stage& stage)
{
    Point impact{missile.center().x, way > 0 ? missile.y : missile.y + missile.height - 1};
    while (!isLitWithin(m_body, {missile.x, impact.y, missile.width, 1}))
        impact.y += way;

    const Sprite hole = centered(crater, impact, m_body.color);
    for (int y = 0; y < crater.height; ++y) {
        for (int x = 0; x < crater.width; ++x) {
            if (crater.isLit(x, y))
                clear(hole.topLeft.x + x, hole.topLeft.y + y);
        }
    }
    stage.events.play(chipSound);
    stage.events.burst({impact, 8, 4, m_body.color});
}

void Shield::clear(int x, int y)
{
    x -= m_body.topLeft.x;
    y -= m_body.topLeft.y;
    if (m_body.bitmap.isLit(x, y))
        m_body.bitmap.rows[y] &= ~(1U << x);
}

void Shield::inspect(Inspection& fields) const
{
    fields.hide(kind, m_body.topLeft.x, m_wave);
    if (m_body.topLeft.y != screen::shieldRow)
        fields.hide("top", m_body.topLeft.y);
    fields.hideEach("pixels", m_body.bitmap.rows);
}

} // namespace quarters::invaders

#include "gamecore/games/invaders/Saucer.h"

#include "gamecore/games/invaders/Bounty.h"
#include "gamecore/games/invaders/Shot.h"
#include "gamecore/games/invaders/Vocabulary.h"

namespace quarters::invaders {

namespace {

constexpr int saucerRun = screen::width - art::saucer[0].width;

constexpr Sound warbleSound{.wave = Waveform::Sine, .fromHz = 700, .toHz = 1150, .ms = 160, .volume = 24};
constexpr Sound jackpotSound{.wave = Waveform::Square,
                             .fromHz = 1047,
                             .ms = 65,
                             .volume = 30,
                             .notes = 6,
                             .semitones = {12, 5, 8, 1, 5, 0}};

} // namespace

Saucer Saucer::placed(Point center)
{
    const int left = std::clamp(center.x - art::saucer[0].width / 2, 0, saucerRun);
    Saucer saucer(2 * left < saucerRun ? 1 : -1);
    saucer.m_age = 3 * std::min(left, saucerRun - left) / 2;
    saucer.m_top = center.y - art::saucer[0].height / 2;
    saucer.m_body = saucer.bodyIn(0);
    return saucer;
}

int Saucer::pointsAfter(int earlierShots)
{
    constexpr std::array table{100, 50, 50, 100, 150, 100, 100, 50, 300, 100, 100, 100, 50, 150, 100};
    return table[earlierShots % table.size()];
}

Rect Saucer::bodyIn(int ticks) const
{
    const int flown = (m_age + ticks) * 2 / 3;
    return {m_way > 0 ? flown : saucerRun - flown, m_top, art::saucer[0].width, art::saucer[0].height};
}

void Saucer::update(Stage& stage)
{
    m_body = bodyIn(1);
    ++m_age;
    stage.events.sustain(warbleSound);
    if (m_body.x < 0 || m_body.x > saucerRun)
        leave();
}

void Saucer::hitBy(const Shot& shot, Stage& stage)
{
    const int points = pointsAfter(shot.earlierShots());
    leave();
    stage.add(Score(points, shot.owner()));
    stage.note({Deed::Word::Hit, shot.owner()});
    stage.note({Deed::Word::Destroyed, shot.owner(), saucerKind, middleOf(m_body)});
    stage.add(Bounty(points, {m_body.center().x, m_top}));
    stage.events.play(jackpotSound);
    stage.events.gain({m_body.center(), points});
    stage.events.burst({m_body.center(), 30, 24, Color::Red});
    stage.events.jolt(20);
}

void Saucer::draw(Frame& frame, const Rules& /*rules*/) const
{
    frame.sprites.push_back({art::saucer[m_age / 8 % 2], {m_body.x, m_body.y}, Color::Red});
}

} // namespace quarters::invaders

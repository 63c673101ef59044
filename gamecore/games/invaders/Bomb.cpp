#include "gamecore/games/invaders/Bomb.h"

#include "gamecore/base/Angle.h"
#include "gamecore/games/invaders/Explosion.h"

namespace quarters::invaders {

namespace {

constexpr std::array posesOfBomb{&art::rollingBomb, &art::plungerBomb, &art::squigglyBomb, &art::aimedBomb};
constexpr std::array colorOfBomb{Color::Red, Color::Ink, Color::Yellow, Color::Orange};

} // namespace

Bomb::Bomb(Type type, Point topCenter, int stride)
    : m_type(type)
    , m_body{topCenter.x - 1, topCenter.y, posesOfBomb[static_cast<int>(type)]->front().width,
             posesOfBomb[static_cast<int>(type)]->front().height}
    , m_start{m_body.x, m_body.y}
    , m_stride(stride)
{
}

Bomb Bomb::aimed(Point center, Vector way)
{
    Bomb bomb(Type::Aimed, {center.x, center.y - 1}, 0);
    bomb.m_bend = Bend(Angle::of(way).times(Fixed::ratio(3, 2)));
    return bomb;
}

void Bomb::update(Stage& stage)
{
    constexpr int longestFlight = 10 * ticksPerSecond; // A thing that pulls could keep it up for ever.
    m_body = bodyIn(1);
    ++m_age;
    m_bend.advance();
    if (m_body.y + m_body.height >= screen::ground) {
        leave();
        stage.add(Explosion(art::puff, {m_body.center().x, screen::ground - 3},
                            colorOfBomb[static_cast<int>(m_type)]));
    } else if (m_age > longestFlight || !overlap(m_body, {0, 0, screen::width, screen::height})) {
        leave();
    }
}

void Bomb::draw(Frame& frame, const Rules& /*rules*/) const
{
    const int type = static_cast<int>(m_type);
    frame.sprites.push_back({(*posesOfBomb[type])[steps() / 2 % 2], {m_body.x, m_body.y}, colorOfBomb[type]});
}

void Bomb::inspect(Inspection& fields) const
{
    fields.hide(kind, m_type, m_start.x, m_start.y, m_stride, m_age);
    m_bend.inspect(fields);
}

} // namespace quarters::invaders

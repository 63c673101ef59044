#include "gamecore/games/invaders/Bomb.h"

#include "gamecore/games/invaders/Explosion.h"

namespace quarters::invaders {

namespace {

constexpr std::array posesOfBomb{&art::rollingBomb, &art::plungerBomb, &art::squigglyBomb};
constexpr std::array colorOfBomb{Color::Red, Color::Ink, Color::Yellow};

} // namespace

Bomb::Bomb(Type type, Point topCenter, int stride)
    : m_type(type)
    , m_body{topCenter.x - 1, topCenter.y, art::rollingBomb[0].width, art::rollingBomb[0].height}
    , m_startY(topCenter.y)
    , m_stride(stride)
{
}

void Bomb::update(Stage& stage)
{
    m_body = bodyIn(1);
    ++m_age;
    if (m_body.y + m_body.height >= screen::ground) {
        leave();
        stage.add(Explosion(art::puff, {m_body.center().x, screen::ground - 3},
                            colorOfBomb[static_cast<int>(m_type)]));
    }
}

void Bomb::draw(Frame& frame, const Rules& /*rules*/) const
{
    const int type = static_cast<int>(m_type);
    frame.sprites.push_back({(*posesOfBomb[type])[steps() / 2 % 2], {m_body.x, m_body.y}, colorOfBomb[type]});
}

} // namespace quarters::invaders

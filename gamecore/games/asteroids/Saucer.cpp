#include "gamecore/games/asteroids/Saucer.h"

#include "gamecore/games/asteroids/Fragment.h"
#include "gamecore/games/asteroids/Missile.h"
#include "gamecore/games/asteroids/Reward.h"
#include "gamecore/games/asteroids/SaucerMissile.h"
#include "gamecore/games/asteroids/Ship.h"
#include "gamecore/games/asteroids/Vocabulary.h"

namespace quarters::asteroids {

namespace {

constexpr Fixed cruisingSpeed = perTick(150);

constexpr Sound largeSiren{.wave = Waveform::Triangle, .fromHz = 420, .toHz = 620, .ms = 220, .volume = 22};
constexpr Sound smallSiren{.wave = Waveform::Triangle, .fromHz = 880, .toHz = 1300, .ms = 130, .volume = 20};
constexpr Sound saucerFireSound{
    .wave = Waveform::Square, .fromHz = 900, .toHz = 500, .ms = 110, .volume = 20};
constexpr Sound saucerWreckSound{
    .wave = Waveform::Noise, .fromHz = 2600, .toHz = 140, .ms = 650, .volume = 65};

// clang-format off
constexpr auto saucerShape = std::to_array<Point>({
    {-125, 12}, {-55, -24}, {-40, -58}, {-15, -72}, {15, -72}, {40, -58}, {55, -24}, {-55, -24}, {55, -24},
    {125, 12}, {60, 52}, {-60, 52}, {-125, 12}, {125, 12}});
// clang-format on

} // namespace

Saucer::Saucer(Size size, Vector position, int way, int spread)
    : m_size(size)
    , m_body{position, {cruisingSpeed * way, 0}, size == Size::Small ? 12 : 21}
    , m_spread(spread)
{
}

Outline Saucer::largeOutline()
{
    const Saucer large(Size::Large, {}, 1);
    return outlineOf(saucerShape, {}, large.m_body.radius, large.color());
}

void Saucer::update(Stage& stage)
{
    constexpr std::array climbs{-1, 0, 0, 1};
    if (++m_age % ticksPerSecond == 0)
        m_body.velocity.y = cruisingSpeed * stage.random.pick(climbs);

    const Fixed nextX = m_body.position.x + m_body.velocity.x;
    if (nextX < 0 || nextX >= stage.rules.width)
        leave();
    m_body.drift(stage.rules.field());
}

void Saucer::beginInteractions()
{
    m_prey.reset();
    m_missilesAloft = 0;
}

void Saucer::meet(const Ship& ship)
{
    const auto rangeOf = [this](const Body& body) { return (body.position - m_body.position).length(); };
    if (!m_prey || rangeOf(ship.body()) < rangeOf(*m_prey))
        m_prey = ship.body();
}

void Saucer::hitBy(const Missile& missile, Stage& stage)
{
    reward(Score(points(), missile.owner()), m_body.position, color(), stage);
    explode(stage, missile.owner());
}

void Saucer::hitBy(const Ship& ship, Stage& stage)
{
    if (ship.isShielded())
        return;
    const Owner owner = Owner::under(stage.rules, ship.seat());
    if (stage.rulesOf(ship.seat()).rammingScores)
        reward(Score(points(), owner), m_body.position, color(), stage);
    stage.note({Deed::Word::Touched, owner, saucerKind, m_body.position});
    explode(stage, owner);
}

void Saucer::endInteractions(Stage& stage)
{
    constexpr int mostAloft = 2;
    stage.events.sustain(m_size == Size::Small ? smallSiren : largeSiren);
    if (m_age % reloadTicks == 0 && m_missilesAloft < mostAloft) {
        stage.add(SaucerMissile(m_body.position, aim(stage)));
        stage.events.play(saucerFireSound);
    }
}

Angle Saucer::aim(Stage& stage) const
{
    if (m_size == Size::Large || !m_prey)
        return anyAngle(stage.random);
    const Body gun{.position = m_body.position}; // Its missiles do not take on its own speed.
    const Vector ahead = Approach::between(gun, *m_prey, stage.rules.field()).lead(SaucerMissile::speed);
    return Angle::of(ahead) + Angle::degrees(stage.random.between(-m_spread, m_spread));
}

void Saucer::explode(Stage& stage, std::optional<Owner> by)
{
    leave();
    stage.note({Deed::Word::Destroyed, by, saucerKind, m_body.position});
    Fragment::scatter(m_body, 7, 3 * ticksPerSecond / 2, color(), stage);
    stage.events.play(saucerWreckSound);
    stage.events.burst({inFrame(m_body.position), 100 * unitsPerPixel, 24, color()});
    stage.events.jolt(30);
}

void Saucer::draw(Frame& frame, const Rules& rules) const
{
    // It fades in and out at the sides, where it would otherwise show on both.
    const int x = m_body.position.x.rounded();
    const std::uint8_t opacity = fading(std::min(x, rules.width - x), 30);
    frame.outlines.push_back(outlineOf(saucerShape, m_body.position, m_body.radius, color(), opacity));
}

void Saucer::inspect(Inspection& fields) const
{
    fields.hide(kind, m_size, m_spread, m_age);
    m_body.inspect(fields);
    if (m_passers.bits() != 0)
        fields.hide("passers", m_passers.bits());
}

} // namespace quarters::asteroids

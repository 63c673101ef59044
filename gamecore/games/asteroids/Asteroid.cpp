#include "gamecore/games/asteroids/Asteroid.h"

#include "gamecore/games/asteroids/Fragment.h"
#include "gamecore/games/asteroids/Look.h"
#include "gamecore/games/asteroids/Missile.h"
#include "gamecore/games/asteroids/Reward.h"
#include "gamecore/games/asteroids/Ship.h"
#include "gamecore/games/asteroids/Vocabulary.h"

namespace quarters::asteroids {

namespace {

struct RockTraits {
    int radius;
    int points;
    Color color;
    Sound crack;
};

constexpr std::array<RockTraits, 3> rockTraits{{
    {12, 100, Color::Yellow, {.wave = Waveform::Noise, .fromHz = 3200, .toHz = 900, .ms = 180, .volume = 40}},
    {24, 50, Color::Orange, {.wave = Waveform::Noise, .fromHz = 1600, .toHz = 350, .ms = 320, .volume = 50}},
    {48, 20, Color::Ink, {.wave = Waveform::Noise, .fromHz = 800, .toHz = 110, .ms = 520, .volume = 65}},
}};

// clang-format off
constexpr std::array<std::array<Point, 12>, Asteroid::outlineCount> rockShapes{{
    {{{104, -12}, {86, 52}, {44, 62}, {26, 102}, {-42, 96}, {-98, 40}, {-78, -4}, {-96, -46}, {-40, -98},
      {22, -84}, {68, -82}, {104, -12}}},
    {{{98, 26}, {52, 92}, {-8, 78}, {-54, 92}, {-104, 18}, {-86, -56}, {-44, -62}, {-18, -104}, {56, -88},
      {100, -40}, {70, -8}, {98, 26}}},
    {{{106, 4}, {72, 38}, {70, 80}, {2, 104}, {-66, 78}, {-102, 22}, {-94, -42}, {-52, -92}, {-4, -68},
      {38, -98}, {88, -56}, {106, 4}}},
    {{{100, -30}, {96, 42}, {40, 98}, {-18, 100}, {-34, 62}, {-84, 62}, {-104, -10}, {-68, -76}, {-6, -104},
      {50, -88}, {58, -48}, {100, -30}}},
    {{{92, -46}, {104, 16}, {66, 80}, {14, 72}, {-26, 102}, {-82, 64}, {-100, 6}, {-66, -26}, {-72, -74},
      {-14, -102}, {48, -92}, {92, -46}}},
}};
// clang-format on

const RockTraits& traitsOf(Asteroid::Size size)
{
    return rockTraits[static_cast<int>(size) - 1];
}

} // namespace

Asteroid::Asteroid(Size size, Vector position, Vector velocity, int outline)
    : m_size(size)
    , m_outline(static_cast<std::uint8_t>(outline))
    , m_fullVelocity(velocity)
    , m_body{position, velocity, traitsOf(size).radius}
{
}

Asteroid Asteroid::adrift(Size size, Vector position, Fixed speed, Random& random)
{
    const Angle heading = anyAngle(random);
    return {size, position, heading.times(speed), random.below(outlineCount)};
}

Outline Asteroid::outlineOfSize(Size size)
{
    return outlineOf(rockShapes.front(), {}, traitsOf(size).radius, traitsOf(size).color);
}

void Asteroid::hitBy(const Missile& missile, Stage& stage)
{
    reward(Score(traitsOf(m_size).points, missile.owner()), m_body.position, traitsOf(m_size).color, stage);
    split(stage, missile.owner());
}

void Asteroid::hitBy(const Ship& ship, Stage& stage)
{
    if (ship.isShielded())
        return;
    const Owner owner = Owner::under(stage.rules, ship.seat());
    if (stage.rulesOf(ship.seat()).rammingScores)
        reward(Score(traitsOf(m_size).points, owner), m_body.position, traitsOf(m_size).color, stage);
    stage.note({Deed::Word::Touched, owner, rockKind, m_body.position});
    split(stage, owner);
}

void Asteroid::setSpeedPercent(int percent)
{
    m_speedPercent = percent;
    m_body.velocity = m_fullVelocity * Fixed::ratio(percent, 100);
}

void Asteroid::split(Stage& stage, std::optional<Owner> by)
{
    leave();
    stage.note({Deed::Word::Destroyed, by, rockKind, m_body.position});
    const RockTraits& traits = traitsOf(m_size);
    const int bulk = static_cast<int>(m_size);
    stage.events.play(traits.crack);
    stage.events.burst(
        {inFrame(m_body.position), (30 + traits.radius) * unitsPerPixel, 4 + 4 * bulk, traits.color});
    Fragment::scatter(m_body, 1 + bulk, ticksPerSecond * 2 / 3, traits.color, stage);
    if (m_size == Size::Large)
        stage.events.jolt(20);
    if (m_size == Size::Small)
        return;
    stage.events.burst(
        {inFrame(m_body.position), 2 * traits.radius * unitsPerPixel, 10 * bulk, traits.color, true});

    // Side by side, so that both halves show even if they lie still.
    const Vector aside = anyAngle(stage.random).times(traits.radius / 2);
    for (const Vector place : {m_body.position + aside, m_body.position - aside}) {
        const int percent = 100 + stage.random.between(0, 2 * stage.rules.splitSpeedUp);
        stage.add(adrift(static_cast<Size>(bulk - 1), stage.rules.field().wrapped(place),
                         m_fullVelocity.length() * Fixed::ratio(percent, 100), stage.random));
    }
}

void Asteroid::draw(Frame& frame, const Rules& /*rules*/) const
{
    frame.outlines.push_back(
        outlineOf(rockShapes[m_outline], m_body.position, m_body.radius, traitsOf(m_size).color));
}

void Asteroid::inspect(Inspection& fields) const
{
    fields.hide(kind, m_size, m_outline);
    m_body.inspect(fields);
    if (m_speedPercent != 100)
        fields.hide("full", m_fullVelocity.x.raw(), m_fullVelocity.y.raw());
    if (m_passers.bits() != 0)
        fields.hide("passers", m_passers.bits());
}

} // namespace quarters::asteroids

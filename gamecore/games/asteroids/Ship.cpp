#include "gamecore/games/asteroids/Ship.h"

#include "gamecore/game/SeatLook.h"
#include "gamecore/games/asteroids/Fragment.h"
#include "gamecore/games/asteroids/Missile.h"

namespace quarters::asteroids {

namespace {

constexpr int dropInTicks = 24;

constexpr Sound fireSound{.wave = Waveform::Saw, .fromHz = 1500, .toHz = 260, .ms = 130, .volume = 28};
constexpr Sound thrustSound{.wave = Waveform::Noise, .fromHz = 320, .ms = 400, .volume = 35};
constexpr Sound jumpSound{.wave = Waveform::Sine, .fromHz = 180, .toHz = 1900, .ms = 280, .volume = 50};
constexpr Sound wreckSound{.wave = Waveform::Noise, .fromHz = 1400, .toHz = 60, .ms = 1100, .volume = 80};

// clang-format off
constexpr auto ringShape = std::to_array<Point>({
    {100, 0}, {92, 38}, {71, 71}, {38, 92}, {0, 100}, {-38, 92}, {-71, 71}, {-92, 38}, {-100, 0},
    {-92, -38}, {-71, -71}, {-38, -92}, {0, -100}, {38, -92}, {71, -71}, {92, -38}, {100, 0}});
// clang-format on

Angle firstHeading(int seat, const Rules& rules)
{
    const auto start = flyers::startOf(seat, rules.starts, rules.isCrew());
    const int quarterTurns = start && start->heading ? static_cast<int>(*start->heading) : 0;
    return straightUp + Angle::degrees(90 * quarterTurns);
}

} // namespace

Ship::Ship(int seat, Vector position, const Rules& rules, Arrival arrival)
    : m_seat(seat)
    , m_body{position, {}, radius}
    , m_heading(firstHeading(seat, rules))
    , m_shieldLeft(arrival == Arrival::Shielded ? shieldTicks : 0)
    , m_rechargeLeft(rules.hyperspaceStartsCharged ? 0 : ticksFromMs(rules.hyperspaceRechargeMs))
    , m_isShieldedByRule(rules.shielded)
{
}

bool Ship::isArriving() const
{
    return m_ticksHere < dropInTicks / 2;
}

void Ship::moveTo(Vector place)
{
    m_body.position = place;
    m_lastMove = {};
}

void Ship::stopShort(Vector back, Field field)
{
    constexpr Fixed clearance = Fixed::ratio(1, 8); // Rounding must never leave it inside.
    for (const auto axis : {&Vector::x, &Vector::y}) {
        if (back.*axis == 0)
            continue;
        m_body.position.*axis
            = m_body.position.*axis + back.*axis + (back.*axis > 0 ? clearance : -clearance);
        m_body.velocity.*axis = 0;
    }
    m_body.position = field.wrapped(m_body.position);
}

void Ship::pull(Vector gain, const Rules& rules)
{
    m_body.velocity = m_body.velocity + gain;
    m_body.limitSpeedTo(perTick(rules.topSpeed));
}

void Ship::update(Stage& stage)
{
    const Rules& rules = stage.rulesOf(m_seat);
    m_isShieldedByRule = rules.shielded;
    const int turning = stage.controls.axis(m_seat, Key::Left, Key::Right);
    m_heading = m_heading + Angle::degrees(turning * rules.turnRate, ticksPerSecond);

    m_lastMove = m_body.velocity;
    m_body.drift(rules.field());
    Vector& velocity = m_body.velocity;
    velocity = velocity * (1 - perTick(rules.drag) / 100);
    m_isThrusting = stage.controls.isDown(m_seat, Key::Thrust);
    if (m_isThrusting) {
        velocity = velocity + m_heading.times(perTick(rules.thrust) / ticksPerSecond);
        m_body.limitSpeedTo(perTick(rules.topSpeed));
        stage.events.sustain(thrustSound);
    }
}

void Ship::beginInteractions()
{
    m_rocks = 0;
    m_missilesAloft = 0;
}

void Ship::meet(const Missile& missile)
{
    m_missilesAloft += missile.owner().covers(m_seat) ? 1 : 0;
}

void Ship::meet(const Farewell& farewell)
{
    if (farewell.seat() == m_seat)
        leave();
}

void Ship::endInteractions(Stage& stage)
{
    // The missiles of one press count as one against the limit, up to a number that keeps a tick quick.
    constexpr int mostAloft = 64;
    const Rules& rules = stage.rulesOf(m_seat);
    const int fan = rules.shotsPerPress;
    const int tubesFree = std::min(rules.missileCount, mostAloft / fan) - (m_missilesAloft + fan - 1) / fan;
    for (int left = std::min(stage.controls.presses(m_seat, Key::Fire), tubesFree); left > 0; --left)
        fire(stage);
    if (stage.controls.presses(m_seat, Key::Hyperspace) > 0 && rules.hyperspace && isCharged())
        jump(stage);
}

void Ship::tick(Stage& /*stage*/)
{
    ++m_ticksHere;
    m_shieldLeft = std::max(0, m_shieldLeft - 1);
    m_rechargeLeft = std::max(0, m_rechargeLeft - 1);
}

void Ship::fire(Stage& stage)
{
    constexpr int degreesApart = 10;
    const Rules& rules = stage.rulesOf(m_seat);
    const Owner owner = Owner::under(rules, m_seat);
    const Vector nose = m_body.position + m_body.velocity + m_heading.times(radius);
    for (int aside = 1 - rules.shotsPerPress; aside < rules.shotsPerPress; aside += 2) {
        const Angle heading = m_heading + Angle::degrees(aside * degreesApart, 2);
        const Vector velocity = m_body.velocity + heading.times(perTick(rules.missileSpeed));
        // It makes its first move before it can hit anything, so it starts one move short of the nose.
        stage.add(Missile(rules.field().wrapped(nose - velocity), velocity, ticksFromMs(rules.missileLifeMs),
                          colorOfSeat(m_seat), owner));
        stage.note({Deed::Word::Fired, owner});
    }
    stage.events.play(fireSound);
}

void Ship::jump(Stage& stage)
{
    stage.events.play(jumpSound);
    stage.events.burst({inFrame(m_body.position), 50 * unitsPerPixel, 16, Color::Purple});
    m_body.position.x = stage.random.below(stage.rules.width);
    m_body.position.y = stage.random.below(stage.rules.height);
    m_body.velocity = {};
    m_ticksHere = dropInTicks / 3;
    m_rechargeLeft = ticksFromMs(stage.rulesOf(m_seat).hyperspaceRechargeMs);

    // A crowded field is risk enough.
    constexpr int crowd = 18;
    if (stage.random.chance(stage.rulesOf(m_seat).hyperspaceRisk * (crowd - m_rocks), 100 * crowd)
        && !m_isShieldedByRule)
        explode(stage);
}

void Ship::crash(Stage& stage)
{
    if (!isShielded())
        explode(stage);
}

void Ship::explode(Stage& stage)
{
    if (stage.isGuess)
        return;
    leave();
    stage.note({Deed::Word::Died, Owner::under(stage.rules, m_seat)});
    Fragment::scatter(m_body, 7, 2 * ticksPerSecond, colorOfSeat(m_seat), stage);
    stage.events.play(wreckSound);
    stage.events.burst({inFrame(m_body.position), 130 * unitsPerPixel, 36, colorOfSeat(m_seat)});
    stage.events.jolt(stage.rules.isCrew() ? 25 : 70); // The others are still aiming.
    stage.events.death(inFrame(m_body.position), m_seat);
}

void Ship::markSeat(Frame& frame, const Rules& rules) const
{
    frame.seat(m_seat).focus = inFrame(m_body.position);
    frame.seat(m_seat).reach = reach;
    if (rules.isCrew()) {
        const Point corner = inFrame(m_body.position - Vector{radius, radius});
        drawSeatTag(frame, m_seat,
                    {corner.x, corner.y, 2 * radius * unitsPerPixel, 2 * radius * unitsPerPixel},
                    m_ticksHere / 2, colorOfSeat(m_seat));
    }
}

void Ship::drawAsExpected(Frame& frame, const Rules& rules) const
{
    markSeat(frame, rules);
    frame.outlines.push_back(outlineOf(hullOf(m_seat, rules), m_body.position, radius, colorOfSeat(m_seat),
                                       opaque * 3 / 4, m_heading));
}

void Ship::drawAsGhost(Frame& frame) const
{
    frame.outlines.push_back(
        outlineOf(hullShape, m_body.position, radius, Color::Ink, ghostOpacity, m_heading));
}

void Ship::draw(Frame& frame, const Rules& rules) const
{
    // Each size and heading is a picture to be baked, so it drops in by steps of two ticks.
    const int height = std::max(0, dropInTicks - m_ticksHere) / 2;
    const int size = radius + height * height / 3;
    const Color color = colorOfSeat(m_seat);
    const Vector place = m_body.position;
    markSeat(frame, rules);
    frame.outlines.push_back(
        outlineOf(hullOf(m_seat, rules), place, size, color, fading(14 - height, 14), m_heading));
    if (m_isThrusting && height == 0) {
        const int flicker = m_ticksHere / 2 % 3;
        frame.outlines.push_back(outlineOf(flameShape,
                                           rules.field().wrapped(place - m_heading.times(flicker)), radius,
                                           Color::Orange, fading(7 - flicker, 7), m_heading));
    }
    if (isShielded())
        frame.outlines.push_back(outlineOf(ringShape, place, 2 * radius, Color::Blue,
                                           m_isShieldedByRule ? opaque : fading(m_shieldLeft, 45)));
    if (rules.hyperspace)
        drawCharge(frame, rules);
}

void Ship::drawCharge(Frame& frame, const Rules& rules) const
{
    constexpr int bars = 10;
    const int full = std::max(1, ticksFromMs(rules.hyperspaceRechargeMs));
    const int lit = bars * (full - m_rechargeLeft) / full;
    const int mark = markSize(rules.field());
    const int y = rules.height - 2 * mark;
    const int left = rules.isCrew() ? columnOf(m_seat, rules) : 0;
    const Color charged = rules.isCrew() ? colorOfSeat(m_seat) : Color::Purple;
    for (int bar = 0; bar < bars; ++bar) {
        frame.outlines.push_back(outlineOf(dashShape, {left + (2 + bar) * mark, y}, mark / 2,
                                           isCharged() ? charged : Color::Muted, fading(bar < lit ? 4 : 1, 4),
                                           straightUp));
    }
    const int unit = mark * unitsPerPixel;
    frame.labels.push_back(
        {phrase("Asteroids", "Hyperspace"),
         {left * unitsPerPixel + (bars + 2) * unit, y * unitsPerPixel - unit, 20 * unit, 2 * unit},
         Color::Muted,
         Label::Align::Left});
}

void Ship::inspect(Inspection& fields) const
{
    fields.hide(kind, m_seat, m_heading.raw(), m_isThrusting, m_ticksHere, m_shieldLeft, m_rechargeLeft);
    m_body.inspect(fields);
}

} // namespace quarters::asteroids

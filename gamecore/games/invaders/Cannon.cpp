#include "gamecore/games/invaders/Cannon.h"

#include "gamecore/game/SeatLook.h"
#include "gamecore/games/invaders/Rack.h"
#include "gamecore/games/invaders/Robot.h"
#include "gamecore/games/invaders/Shot.h"

namespace quarters::invaders {

namespace {

constexpr Sound shotSound{.wave = Waveform::Square, .fromHz = 1700, .toHz = 420, .ms = 150, .volume = 20};
constexpr Sound cannonWreckSound{
    .wave = Waveform::Noise, .fromHz = 1500, .toHz = 70, .ms = 1100, .volume = 80};

} // namespace

Cannon::Cannon(int seat, int shotsFired, int x)
    : m_seat(seat)
    , m_body{x - art::cannon.width / 2, screen::cannonRow, art::cannon.width, art::cannon.height}
    , m_shotsFired(shotsFired)
{
}

const Bitmap& Cannon::lookOf(int seat, const Rules& rules)
{
    return art::crewCannons[rules.isCrew() ? seat : 0];
}

void Cannon::update(Stage& stage)
{
    ++m_age;
    const int way = m_robotsWay.value_or(stage.controls.axis(m_seat, Key::Left, Key::Right));
    m_shieldLeft = std::max(0, m_shieldLeft - 1);
    const int x = std::clamp(m_body.center().x + way * stage.rulesOf(m_seat).cannonSpeed + slip(), leftmost,
                             rightmost);
    m_lastMove = x - m_body.center().x;
    m_body.x = x - m_body.width / 2;

    // A press that comes a tenth of a second too early is not lost.
    constexpr int graceTicks = 6;
    const bool isPulled = m_robotsWay ? way == 0 : stage.controls.presses(m_seat, Key::Fire) > 0;
    m_triggerLeft = isPulled ? graceTicks : std::max(0, m_triggerLeft - 1);
}

int Cannon::slip()
{
    if (m_slip == 0)
        return 0;
    m_slip = std::clamp<Fixed>(m_slip * Fixed::ratio(7, 8), -4, 4);
    const int pixels = (m_slipped + m_slip).rounded();
    m_slipped = m_slipped + m_slip - pixels;
    return pixels;
}

void Cannon::stopShort(int back)
{
    m_body.x += back;
    if (back != 0)
        m_slip = 0;
}

void Cannon::beginInteractions()
{
    m_shotsAloft = 0;
    m_isRackPaused = false;
}

void Cannon::meet(const Shot& shot)
{
    m_shotsAloft += shot.owner().covers(m_seat) ? 1 : 0;
}

void Cannon::meet(const Farewell& farewell)
{
    if (farewell.seat() == m_seat)
        leave();
}

void Cannon::meet(const Rack& rack)
{
    m_isRackPaused = rack.pauseLeft() > 0;
}

void Cannon::meet(const Robot& robot)
{
    m_robotsWay = robot.way();
}

void Cannon::endInteractions(Stage& stage)
{
    // A shot that killed still counts as aloft while its victim bursts. In a crew it may be another's.
    // The shots of one press count as one against the limit.
    const Rules& rules = stage.rulesOf(m_seat);
    const int fan = rules.shotsPerPress;
    if (m_triggerLeft == 0
        || (m_shotsAloft + fan - 1) / fan + (m_isRackPaused && !rules.isCrew() ? 1 : 0) >= rules.shotCount)
        return;
    m_triggerLeft = 0;
    const Owner owner = Owner::under(rules, m_seat);
    for (int aside = 1 - fan; aside < fan; aside += 2) {
        stage.add(Shot({m_body.center().x, m_body.y - art::shot.height}, m_shotsFired, owner,
                       Bend({Fixed::ratio(aside, 4), 0})));
        stage.note({Deed::Word::Fired, owner});
    }
    ++m_shotsFired;
    stage.events.play(shotSound);
}

void Cannon::crash(Stage& stage)
{
    if (!isShielded(stage.rulesOf(m_seat)))
        explode(stage);
}

void Cannon::explode(Stage& stage)
{
    if (isLeaving() || stage.isGuess)
        return;
    leave();
    stage.note({Deed::Word::Died, Owner::under(stage.rules, m_seat)});
    stage.add(Explosion(art::wreck, m_body.center(), colorOfSeat(m_seat), wreckTicks));
    stage.events.play(cannonWreckSound);
    stage.events.burst({m_body.center(), 40, 30, colorOfSeat(m_seat)});
    stage.events.jolt(stage.rules.isCrew() ? 20 : 60); // The others are still aiming.
    stage.events.death(m_body.center(), m_seat);
}

void Cannon::draw(Frame& frame, const Rules& rules) const
{
    if (rules.isCrew())
        drawSeatTag(frame, m_seat, m_body, m_age / 2, colorOfSeat(m_seat));
    frame.seat(m_seat).focus = m_body.center();
    frame.seat(m_seat).reach = m_body.width * 3 / 4;
    frame.sprites.push_back({lookOf(m_seat, rules), {m_body.x, m_body.y}, colorOfSeat(m_seat)});
    if (isShielded(rules))
        frame.sprites.push_back(centered(art::dome, {m_body.center().x, m_body.y + 1}, Color::Blue));
}

void Cannon::inspect(Inspection& fields) const
{
    fields.hide(kind, m_seat, m_body.x, m_shotsFired, m_triggerLeft, m_robotsWay.value_or(0));
    if (m_shieldLeft > 0 || m_slip != 0 || m_slipped != 0)
        fields.hide("amongThings", m_shieldLeft, m_slip.raw(), m_slipped.raw());
}

} // namespace quarters::invaders

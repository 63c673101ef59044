#include "app/ui/play/Demo.h"

#include "app/ui/play/SeatMarks.h"

#include <QEvent>

namespace quarters {

Demo::Demo(Playfield& playfield) : QObject(&playfield), m_playfield(playfield)
{
    playfield.installEventFilter(this);
    m_loop.setTicksPerFrame(2); // This saves power, since a lobby may be left open for hours.
    connect(&m_loop, &GameLoop::tick, this, &Demo::tick);
    connect(&m_loop, &GameLoop::frame, this, [this] { m_playfield.display(m_session->match()); });
}

void Demo::load(const Setup& setup, Ticks headStart)
{
    m_session.emplace(MatchPlan{setup, everydayLineup(*setup.game)}, Session::Record::None);
    m_ticksSinceEnd = 0;

    while (m_session->match().ticks() < headStart && !m_session->match().isOver())
        m_session->step();
    m_playfield.display(m_session->match());
    runIfSeen(m_playfield.isVisible());
}

void Demo::showOpening(const Setup& setup)
{
    m_session.reset();
    m_loop.stop();
    m_playfield.display(openingOf(setup));
    m_playfield.stopEffects();
}

void Demo::setPlaying(bool playing)
{
    m_playing = playing;
    runIfSeen(m_playfield.isVisible());
}

bool Demo::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // These come too when the window is minimised and restored.
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide)
        runIfSeen(event->type() == QEvent::Show);
    return false;
}

void Demo::runIfSeen(bool isSeen)
{
    if (!isSeen || !m_playing || !m_session)
        m_loop.stop();
    else if (!m_loop.isRunning())
        m_loop.start();
}

void Demo::tick()
{
    m_session->step();
    m_playfield.react(m_session->match().lastEvents());
    if (m_session->match().isOver() && ++m_ticksSinceEnd > 2 * ticksPerSecond) {
        Setup next = m_session->match().setup();
        ++next.seed;
        load(next);
    }
}

} // namespace quarters

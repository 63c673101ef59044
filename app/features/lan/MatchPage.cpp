#include "app/features/lan/MatchPage.h"

#include <QKeyEvent>

namespace quarters::lan {

MatchPage::MatchPage(Services& services, Peer* peer)
    : m_services(services)
    , m_peer(peer)
    , m_stage(new PlayArea(services.look, services.input))
    , m_pointer(new YouPointer(services.look, m_stage->playfield(), seat(), tr("You")))
{
    setObjectName("lanMatchPage");
    m_pointer->setObjectName("youPointer");
    m_stage->playfield().setHaloedSeat(seat());
    peer->setParent(this);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(makeHeader());
    column->addWidget(m_stage, 1);
    setFocusProxy(m_stage);
    m_stage->seat(Seating::alone(session().plan().setup, seat()),
                  {{{QStringLiteral("P"), keyLabel(Qt::Key_Pause)}, tr("Pause")},
                   {{keyLabel(Qt::Key_Escape)}, tr("Back")}});

    m_focusDelay.setSingleShot(true);
    m_focusDelay.setInterval(700);
    connectSignals();
    showLink();
    refresh();
}

QLayout* MatchPage::makeHeader()
{
    auto* row = new QHBoxLayout;
    row->setContentsMargins(16, 10, 16, 6);
    row->setSpacing(10);
    for (const int place : {hostSeat, guestSeat}) {
        const bool isOwn = place == seat();
        const QString name = isOwn ? tr("%1 (you)").arg(m_peer->name(place)) : m_peer->name(place);
        row->addWidget(new NameTag(m_services.look, m_stage->playfield(), place, name, isOwn));
    }
    m_link->setObjectName("lanLink");
    m_link->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    row->addWidget(m_link, 1);
    return row;
}

void MatchPage::connectSignals()
{
    connect(m_peer, &Peer::heard, this, &MatchPage::refresh);
    connect(m_peer, &Peer::matchStarted, this, [this] { m_ticksHeard = 0; });
    connect(m_peer, &Peer::matchFinished, this, &MatchPage::finish);
    connect(m_peer, &Peer::ended, this, [this](const QString& cause) {
        m_cause = cause;
        refresh();
    });
    connect(&m_countdown, &Countdown::counted, &m_stage->overlay(), &Overlay::showCount);
    connect(&m_countdown, &Countdown::sounded, this, &MatchPage::sounded);
    connect(&m_countdown, &Countdown::finished, this, &MatchPage::go);
    connect(&m_loop, &GameLoop::tick, this, &MatchPage::tick);
    connect(&m_loop, &GameLoop::frame, this, &MatchPage::display);
    connect(&m_services.input, &LocalInput::interrupted, this, [this] { setPaused(true); });
    connect(&m_focusDelay, &QTimer::timeout, this, [this] {
        if (window()->focusWidget() == m_stage)
            m_stage->overlay().takeFocus();
    });
    auto* linkTimer = new QTimer(this);
    connect(linkTimer, &QTimer::timeout, this, &MatchPage::showLink);
    linkTimer->start(500);
}

MatchPage::Phase MatchPage::phase() const
{
    if (session().matchesStarted() > 0 && !session().isPlaying())
        return Phase::Over;
    if (!m_peer->isConnected())
        return Phase::Disconnected;
    if (!session().isPlaying())
        return Phase::Meeting;
    if (!session().lockstep().isRunning())
        return Phase::Ending;
    return session().lockstep().isPaused() ? Phase::Paused : Phase::Playing;
}

void MatchPage::refresh()
{
    const Scene scene{phase(), session().isReady(seat()), session().isReady(otherSeat(seat())),
                      m_peer->isConnected()};
    if (std::exchange(m_scene, scene) == scene)
        return;
    m_loop.stop();
    m_countdown.stop();
    m_focusDelay.stop();
    m_ticksHeld = 0;
    display();
    if (scene.phase == Phase::Playing)
        countDown();
    else if (scene.phase == Phase::Ending)
        m_stage->overlay().dismiss();
    else
        showCard();
}

void MatchPage::countDown()
{
    emit countingDown();
    m_stage->setFocus();
    m_countdown.start();
}

void MatchPage::go()
{
    m_stage->overlay().dismiss();
    // Keys may have been let go during a pause. The match drops the release of a free button.
    m_input.clear();
    for (int button = 0; button < std::ssize(session().plan().setup.game->buttons); ++button)
        m_input.push_back({seat(), button, false});
    m_services.input.restateHeld();
    m_loop.start();
}

void MatchPage::tick()
{
    const Input pressed = m_services.input.take();
    m_input.insert(m_input.end(), pressed.begin(), pressed.end());
    m_peer->play([this](Lockstep& lockstep) {
        const auto playWhatIsDue = [&] {
            if (lockstep.pending() > lockstep.delay() && lockstep.step())
                react(lockstep.match());
        };
        playWhatIsDue(); // The last tick, if the other side's part of it came late.
        m_ticksHeld = lockstep.canCommit() ? 0 : m_ticksHeld + 1;
        lockstep.commit(m_input);
        playWhatIsDue();
    });
    refresh();
}

void MatchPage::react(const Match& match)
{
    if (std::exchange(m_ticksHeard, match.ticks()) == match.ticks())
        return;
    m_stage->playfield().react(match.lastEvents());
    emit sounded(match.lastEvents());
}

void MatchPage::display()
{
    const bool hasMatch = session().matchesStarted() > 0;
    m_stage->playfield().display(hasMatch ? session().lockstep().preview() : Match(session().plan().setup));
    m_pointer->follow();
}

void MatchPage::showLink()
{
    const double milliseconds = std::chrono::duration<double, std::milli>(m_peer->roundTrip()).count();
    if (!m_peer->isConnected())
        m_link->clear();
    else if (m_ticksHeld > ticksPerSecond / 4)
        m_link->setText(tr("Waiting for the network…"));
    else
        m_link->setText(tr("Round trip: %L1 ms").arg(milliseconds, 0, 'f', milliseconds < 10 ? 1 : 0));
}

void MatchPage::finish()
{
    const Lockstep& lockstep = session().lockstep();
    react(lockstep.match()); // If the other side got there first, the last ticks were played at once.
    refresh();
    emit finished(lockstep.replay(), lockstep.status(), {m_peer->name(hostSeat), m_peer->name(guestSeat)});
}

void MatchPage::setPaused(bool paused)
{
    m_peer->play([paused](Lockstep& lockstep) { lockstep.setPaused(paused); });
    refresh();
}

void MatchPage::keyPressEvent(QKeyEvent* event)
{
    if (event->isAutoRepeat() || event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return;
    const Qt::Key key = shortcutKeyOf(*event);
    const bool isUnderWay = phase() == Phase::Playing || phase() == Phase::Paused;
    // A slip of the finger must not end the match for both, so Escape leads to the pause card.
    if (isUnderWay && (key == Qt::Key_P || key == Qt::Key_Pause || key == Qt::Key_Escape))
        setPaused(phase() == Phase::Playing);
    else if (key == Qt::Key_Escape)
        emit backRequested();
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        m_stage->overlay().takePrimaryStep();
    else
        event->ignore();
}

void MatchPage::hideEvent(QHideEvent* event)
{
    // Another page has been opened over this one. Losing the focus or the screen pauses nobody.
    if (!event->spontaneous() && window()->isVisible())
        setPaused(true);
}

void MatchPage::showEvent(QShowEvent* /*event*/)
{
    display();
}

void MatchPage::resizeEvent(QResizeEvent* /*event*/)
{
    m_pointer->follow();
}

} // namespace quarters::lan

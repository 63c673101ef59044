#include "app/ui/play/PlayPage.h"

#include "app/ui/play/ResultCard.h"

#include <QRandomGenerator>

#include <utility>

namespace quarters {

namespace {

constexpr int stillFingersMs = 1000;
constexpr int deafAfterEndMs = 400;

bool isPageKey(int key)
{
    return key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Escape || key == Qt::Key_R;
}

} // namespace

std::uint64_t freshSeed()
{
    return QRandomGenerator::global()->generate();
}

PlayPage::PlayPage(const Look& look, LocalInput& input, QWidget* parent)
    : QWidget(parent)
    , m_localInput(input)
    , m_stage(new PlayArea(look, input))
{
    setObjectName("playPage");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_stage);
    setFocusProxy(m_stage);
    m_stage->installEventFilter(this);

    m_mashGuard.setSingleShot(true);
    m_mashGuard.setInterval(stillFingersMs);
    connect(&m_mashGuard, &QTimer::timeout, this, [this] {
        if (window()->focusWidget() == m_stage)
            m_stage->overlay().takeFocus();
    });
    connect(&m_countdown, &Countdown::counted, &m_stage->overlay(), &Overlay::showCount);
    connect(&m_countdown, &Countdown::sounded, this, &PlayPage::sounded);
    connect(&m_countdown, &Countdown::finished, this, &PlayPage::go);
    connect(&m_loop, &GameLoop::tick, this, &PlayPage::tick);
    connect(&m_loop, &GameLoop::frame, this, [this] {
        if (m_session)
            m_stage->playfield().display(m_session->match());
    });
    connect(m_stage, &PlayArea::focusLost, this, &PlayPage::pause);
    connect(&input, &LocalInput::interrupted, this, &PlayPage::pause);
    connect(&input, &LocalInput::pressed, this, [this] {
        if (m_state == State::Playing && m_session->match().definition().restsBetweenMoves)
            m_loop.hurry();
    });
}

void PlayPage::begin(Session session)
{
    end();
    m_session = std::move(session);
    m_stage->playfield().setExtraReadouts({});
    emit begun(*m_session);
    m_stage->playfield().display(m_session->match());
    countDown();
}

void PlayPage::end()
{
    const bool wasInProgress = isInProgress();
    halt(State::Empty);
    m_stage->overlay().dismiss();
    m_stage->playfield().stopEffects();
    if (wasInProgress)
        emit setAside(*m_session);
    m_session.reset();
}

void PlayPage::halt(State state)
{
    m_state = state;
    m_loop.stop();
    m_countdown.stop();
    m_mashGuard.stop();
    emit sounded({}); // Ends what was being sustained.
}

void PlayPage::countDown()
{
    // Seated afresh, because keys may have been rebound during a pause.
    m_stage->seat(Seating::of(m_session->plan()),
                  {{{QStringLiteral("P"), keyLabel(Qt::Key_Pause)}, tr("Pause")},
                   {{QStringLiteral("R")}, tr("Restart")},
                   {{keyLabel(Qt::Key_Escape)}, tr("Back")}});
    m_stage->setFocus();
    m_state = State::CountingDown;
    m_countdown.start();
}

void PlayPage::go()
{
    m_state = State::Playing;
    m_stage->overlay().dismiss();
    m_session->letGo();
    m_localInput.restateHeld();
    m_loop.start();
}

void PlayPage::tick()
{
    m_session->step(m_localInput.take());
    const Match& match = m_session->match();
    m_stage->playfield().react(match.lastEvents());
    emit sounded(match.lastEvents());
    if (match.isOver())
        finish();
}

OverlayCard::Step PlayPage::backStep()
{
    return {"back", tr("Back"), [this] { emit backRequested(); }};
}

void PlayPage::finish()
{
    halt(State::Over);
    OverlayCard card = resultCard(m_session->match(), m_session->plan().lineup);
    card.steps = {{"playAgain", tr("Play again"), [this] { restart(); }}, backStep()};
    m_stage->playfield().display(m_session->match()); // The card keeps clear of what it shows.
    m_stage->overlay().showCard(card);
    m_sinceEnd.start();
    m_mashGuard.start();
    emit finished(*m_session);
}

void PlayPage::pause()
{
    if (m_state != State::Playing && m_state != State::CountingDown)
        return;
    halt(State::Paused);
    m_stage->playfield().stopEffects();
    m_stage->overlay().showCard({.title = tr("Paused"),
                                 .steps = {{"resume", tr("Resume"), [this] { resume(); }},
                                           {"restart", tr("Restart"), [this] { restart(); }},
                                           backStep()}});
    emit paused();
}

void PlayPage::resume()
{
    if (m_state == State::Paused)
        countDown();
}

void PlayPage::restart()
{
    if (!m_session)
        return;
    const bool wasInProgress = isInProgress();
    halt(State::Empty);
    if (wasInProgress)
        emit abandoned(*m_session);
    MatchPlan plan = m_session->plan();
    if (plan.origin != Origin::ChosenSeed)
        plan.setup.seed = freshSeed();
    begin(Session(plan));
}

bool PlayPage::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::KeyPress || !m_mashGuard.isActive())
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (isPageKey(shortcutKeyOf(key)) && !m_localInput.binds(key) && m_sinceEnd.hasExpired(deafAfterEndMs))
        return false;
    m_mashGuard.start();
    return true;
}

void PlayPage::keyPressEvent(QKeyEvent* event)
{
    if (event->isAutoRepeat() || event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return;
    switch (shortcutKeyOf(*event)) {
    case Qt::Key_P:
    case Qt::Key_Pause:
        if (m_state == State::Paused)
            resume();
        else
            pause();
        break;
    case Qt::Key_R:
        restart();
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        m_stage->overlay().takePrimaryStep();
        break;
    case Qt::Key_Escape:
        emit backRequested();
        break;
    default:
        event->ignore();
    }
}

void PlayPage::hideEvent(QHideEvent* /*event*/)
{
    pause();
}

void PlayPage::showEvent(QShowEvent* /*event*/)
{
    if (m_session)
        m_stage->playfield().display(m_session->match());
}

} // namespace quarters

#include "app/ui/play/MatchPage.h"

#include "app/ui/play/ResultCard.h"
#include "app/ui/play/SeatMarks.h"
#include "editor/shared/widgets/Layouts.h"
#include "gamecore/game/Verdict.h"

#include <QApplication>
#include <QKeyEvent>

#include <algorithm>
#include <array>

namespace quarters {

namespace {

constexpr int idleKeysMs = 800;
constexpr int ignoreKeysAfterEndMs = 400;

bool isPageKey(Qt::Key key)
{
    constexpr std::array keys{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Escape,
                              Qt::Key_R,      Qt::Key_M,     Qt::Key_F2};
    return std::ranges::count(keys, key) > 0;
}

/// Adds the sounds that only these seats hear. A spectator hears those of the first seat.
Events asHeardAt(const std::vector<int>& seats, Events events)
{
    for (const auto& [seat, sound] : events.ownSounds) {
        if (seats.empty() ? seat == 0 : std::ranges::count(seats, seat) > 0)
            events.play(sound);
    }
    return events;
}

void closeMenusAndDialogs()
{
    for (const auto topmost : {&QApplication::activePopupWidget, &QApplication::activeModalWidget}) {
        QWidget* open = topmost();
        while (open != nullptr && open->close() && topmost() != open)
            open = topmost();
    }
}

} // namespace

MatchPage::MatchPage(Look& look, LocalInput& input, Driver& driver)
    : m_look(look)
    , m_localInput(input)
    , m_driver(driver)
    , m_area(new PlayArea(look, input, driver.seating()))
{
    setObjectName("matchPage");
    layOutColumn(this, 0, {m_goalBar, {m_area, 1}});
    setFocusProxy(m_area);
    m_area->installEventFilter(this);
    m_focusDelay.setSingleShot(true);
    m_focusDelay.setInterval(idleKeysMs);
    m_focusDelay.setTimerType(Qt::PreciseTimer);
    showHints();
    connectSignals();
    std::vector<int> seatsHere;
    std::ranges::transform(driver.seating().places, std::back_inserter(seatsHere), &Seating::Place::seat);
    m_area->playfield().setSeatsHere(std::move(seatsHere));
    m_area->playfield().setSeatColors(driver.seating().colors);
    markOwnSeats(*this, look, input);
    emit driver.shownOn(*this);
}

void MatchPage::connectSignals()
{
    connect(&m_driver, &Driver::changed, this, &MatchPage::followDriver);
    connect(&m_driver, &Driver::happened, &m_area->playfield(), &Playfield::react);
    connect(&m_driver, &Driver::happened, this, [this](const Events& events) {
        emit sounded(asHeardAt(m_area->playfield().frame().seatsHere, events));
    });
    connect(&m_driver, &Driver::ghostChanged, this, &MatchPage::display);
    connect(&m_countdown, &Countdown::counted, this,
            [this](int number) { m_area->overlay().showCount(number, m_isCountRepeated); });
    connect(&m_countdown, &Countdown::sounded, this, &MatchPage::sounded);
    connect(&m_countdown, &Countdown::finished, this, &MatchPage::finishCount);
    connect(&m_loop, &GameLoop::tick, this, [this] { m_driver.tick(m_localInput.take()); });
    connect(&m_loop, &GameLoop::restingTick, this, [this] { m_driver.tick({}); });
    connect(&m_loop, &GameLoop::frame, this, &MatchPage::showFrame);
    connect(&m_localInput, &LocalInput::changed, &m_loop, &GameLoop::wake);
    connect(&m_localInput, &LocalInput::interrupted, this, [this] { m_driver.setPaused(true); });
    connect(&m_focusDelay, &QTimer::timeout, this, &MatchPage::focusCard);
    if (m_driver.role() != Role::Watching)
        connect(m_area, &PlayArea::keysTaken, this, [this] { m_driver.setPaused(true); });
    if (m_driver.role() == Role::Alone)
        connect(m_area, &PlayArea::focusLost, this, [this] { m_driver.setPaused(true); });
    connect(&m_localInput, &LocalInput::pressed, this, [this] {
        if (m_waitsForFirstKey)
            go();
        else if (m_loop.isRunning() && m_driver.picture()->definition().restsBetweenMoves)
            m_loop.hurry();
    });
}

/// A slip of the finger must not end the match for everyone, so there Escape leads to the pause card first.
bool MatchPage::escapePauses() const
{
    return m_driver.role() == Role::Shared && m_driver.canPause() && m_driver.phase() == Phase::Playing;
}

void MatchPage::goBack()
{
    if (!m_driver.askToLeave())
        emit backRequested();
}

QString MatchPage::backLabel() const
{
    const std::optional<MatchPlan> plan = m_driver.plan();
    return plan && isTestPlay(plan->origin) ? tr("Back to the editor") : tr("Back");
}

void MatchPage::showHints()
{
    std::vector<KeyHint> hints = m_driver.hints();
    const QString escape = keyLabel(Qt::Key_Escape);
    if (m_driver.role() != Role::Watching && m_driver.canPause() && m_driver.phase() != Phase::Over)
        hints.insert(hints.begin(),
                     {{QStringLiteral("P"), escapePauses() ? escape : keyLabel(Qt::Key_Pause)},
                      tr("Pause"),
                      labelOf(PadButton::Start)});
    if (!escapePauses())
        hints.push_back({{escape}, backLabel(), labelOf(PadButton::Back)});
    m_area->setPageHints(std::move(hints));
}

void MatchPage::addHeader(QWidget* header)
{
    static_cast<QBoxLayout*>(layout())->insertWidget(0, header);
}

void MatchPage::setExtraReadouts(std::vector<Readout> readouts)
{
    m_area->playfield().setExtraReadouts(std::move(readouts));
    display();
}

void MatchPage::showNextMove(std::shared_ptr<const Match> next)
{
    m_area->playfield().setNextMove(std::move(next));
    display();
}

void MatchPage::followDriver()
{
    if (m_loop.isRunning())
        emit sounded({}); // An empty tick ends the sustained sounds.
    m_loop.stop();
    m_countdown.stop();
    m_waitsForFirstKey = false;
    m_focusDelay.stop();
    if (isVisible()) // The input belongs to the page in front.
        m_localInput.halt();
    const bool wasOver = std::exchange(m_phase, m_driver.phase()) == Phase::Over;
    if (!wasOver)
        m_sinceEnd.start();
    if (wasOver != (m_phase == Phase::Over) || m_driver.role() == Role::Shared)
        showHints();
    // In a shared match, a pause may follow a crash whose effects should still be seen.
    if (m_phase != Phase::Over && m_driver.role() == Role::Alone)
        m_area->playfield().stopEffects();
    const std::optional<MatchPlan> plan = m_driver.plan();
    if (plan) {
        m_goalBar->describe(*plan);
        m_area->playfield().setScenery(plan->briefing.scenery);
    }
    m_area->playfield().setSeatNames(m_driver.seatNames());
    display(); // This comes first, because a card is placed to avoid parts of the picture.

    m_area->hidePointer(m_phase == Phase::Playing && m_driver.role() != Role::Watching);
    if (m_driver.role() == Role::Watching) {
        m_area->overlay().dismiss();
        if (m_phase == Phase::Playing)
            m_loop.start();
    } else if (m_phase == Phase::Playing) {
        // Another player can resume at any time, so the keys must be free.
        if (m_driver.role() == Role::Shared)
            closeMenusAndDialogs();
        m_area->setFocus();
        const bool isTestPlayStart = plan && isTestPlay(plan->origin) && m_driver.picture()->ticks() == 0;
        // The author of a level needs no countdown, and nor does a puzzle that is not timed.
        const MatchFormat& format = m_driver.picture()->format();
        if (!m_driver.needsCountdown()
            || (m_driver.role() == Role::Alone && format.isPuzzle && format.ranking != Ranking::FastestWin))
            go();
        else
            isTestPlayStart ? finishCount() : countDown();
    } else {
        showCard();
    }
}

/// A repeated countdown hides what a pause hides. Otherwise a player could study the board by pausing again
/// and again during the count.
void MatchPage::countDown()
{
    const std::optional<MatchPlan> plan = m_driver.plan();
    const std::uint64_t seed = plan ? plan->setup.seed : 0;
    m_isCountRepeated = std::exchange(m_seedInCount, seed) == seed;
    m_countdown.start();
}

void MatchPage::finishCount()
{
    const Match* match = m_driver.picture();
    m_waitsForFirstKey = m_driver.role() == Role::Alone && match->definition().waitsForFirstKey
        && match->ticks() == 0 && match->format().seats == 1 && !m_driver.seating().places.empty()
        && !m_localInput.hasPresses();
    if (m_waitsForFirstKey)
        m_area->overlay().showPrompt(tr("Steer to start"));
    else
        go();
}

void MatchPage::go()
{
    m_waitsForFirstKey = false;
    m_seedInCount.reset();
    m_area->overlay().dismiss();
    m_localInput.resume();
    m_loop.start();
}

void MatchPage::showFrame()
{
    display();
    if (m_loop.isRunning() && !m_area->playfield().hasEffects())
        m_loop.rest(m_driver.ticksAtRest());
}

void MatchPage::display()
{
    const Match* match = m_driver.picture();
    if (match != nullptr) {
        if (isVisible())
            m_look.setAccent(match->definition().accent);
        m_area->playfield().display(*match, m_driver.ghost());
        m_goalBar->display(m_area->playfield().frame(), m_area->playfield().playerColors());
    }
    followMusic(match);
    emit displayed();
}

void MatchPage::followMusic(const Match* match)
{
    Music music;
    if (m_phase == Phase::Playing && match != nullptr && match->definition().music != nullptr) {
        const std::vector<int>& seats = m_area->playfield().frame().seatsHere;
        music = {&match->definition().music(), match->game().mood(seats.empty() ? 0 : seats.front())};
    }
    if (std::exchange(m_music, music) != music)
        emit musicChanged();
}

void MatchPage::announce(const QString& words)
{
    m_area->playfield().announce(words);
    emit sounded({.sounds = {verdict::won}});
}

void MatchPage::showCard()
{
    const bool isPaused = m_phase == Phase::Paused;
    OverlayCard card;
    if (isPaused)
        card
            = pauseCard(m_driver.canPause() ? std::function([this] { m_driver.setPaused(false); }) : nullptr);
    else if (m_phase == Phase::Over)
        card = resultCard(*m_driver.picture(), m_driver.result(), m_driver.seating(), m_driver.seatNames());
    for (OverlayCard::Standing& standing : card.standings)
        standing.color = plainColor(standing.color, m_area->playfield().playerColors());
    m_driver.completeCard(card);
    if (!isPaused || m_driver.role() == Role::Alone || !m_driver.canPause())
        card.steps.push_back({"back", backLabel(), [this] { emit backRequested(); }});
    if (m_phase == Phase::Over)
        emit resultWorded(card);
    if (card.title.isEmpty()) {
        m_area->overlay().dismiss();
        return;
    }

    m_area->overlay().showCard(card);
    // In a local pause the game keeps the focus, so that a key which is held while resuming counts.
    if (!isPaused || m_driver.role() == Role::Shared)
        m_focusDelay.start();
    if (m_phase == Phase::Over)
        emit resultShown();
}

void MatchPage::focusCard()
{
    m_focusDelay.stop();
    if (window()->focusWidget() == m_area)
        m_area->overlay().takeFocus();
}

bool MatchPage::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    return isKey && m_phase == Phase::Over && m_focusDelay.isActive()
        && takeLateKey(*static_cast<QKeyEvent*>(event));
}

/// Handles a key that comes after the game has ended but before the card has the focus.
bool MatchPage::takeLateKey(QKeyEvent& key)
{
    const bool isPlay = m_localInput.binds(key) && !m_localInput.isChord(key);
    if (key.type() == QEvent::ShortcutOverride) {
        key.setAccepted(isPlay);
        return isPlay;
    }
    const bool isMeant = !isPlay && !key.isAutoRepeat() && m_sinceEnd.hasExpired(ignoreKeysAfterEndMs);
    const bool isForPage = isMeant && isPageKey(shortcutKeyOf(key));
    if (!isForPage)
        m_focusDelay.start();
    return !isForPage;
}

void MatchPage::keyPressEvent(QKeyEvent* event)
{
    if (event->isAutoRepeat() || m_localInput.isChord(*event))
        return;
    const Qt::Key key = shortcutKeyOf(*event);
    if (key == Qt::Key_P || key == Qt::Key_Pause || (key == Qt::Key_Escape && escapePauses()))
        m_driver.setPaused(m_phase == Phase::Playing);
    else if (key == Qt::Key_Escape)
        goBack();
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        m_waitsForFirstKey ? go() : m_area->overlay().takePrimaryStep();
    else if (key == Qt::Key_R)
        m_driver.askToRestart();
    else
        event->ignore();
}

void MatchPage::showEvent(QShowEvent* /*event*/)
{
    if (m_phase)
        display();
    else
        followDriver();
}

void MatchPage::hideEvent(QHideEvent* event)
{
    const bool isUnderAnotherPage = !event->spontaneous() && window()->isVisible();
    if (isUnderAnotherPage || m_driver.role() != Role::Shared)
        m_driver.setPaused(true);
}

} // namespace quarters

// Plays a session on a stage: countdown, pause, restart and the result. It stores nothing; whoever
// keeps scores listens to its signals.
#pragma once

#include "app/ui/play/Countdown.h"
#include "app/ui/play/GameLoop.h"
#include "app/ui/play/PlayArea.h"
#include "gamecore/match/Session.h"

#include <optional>

namespace quarters {

class PlayPage : public QWidget {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Empty, CountingDown, Playing, Paused, Over };

    PlayPage(const Look& look, LocalInput& input, QWidget* parent = nullptr);

    /// Counts down and plays. A session in progress is set aside first.
    void begin(Session session);
    /// Sets the session aside, and leaves the page empty.
    void end();

    void pause();
    void resume();
    /// The same plan from the start, with a new seed unless the player chose one.
    void restart();

    State state() const { return m_state; }
    /// Null when the page is empty.
    const Session* session() const { return m_session ? &*m_session : nullptr; }
    PlayArea& stage() { return *m_stage; }

signals:
    /// New or resumed, before the first picture.
    void begun(const quarters::Session& session);
    /// The match is over. The result card is up, and can be added to.
    void finished(const quarters::Session& session);
    /// In mid-game, the player restarted.
    void abandoned(const quarters::Session& session);
    /// In mid-game, the player left, quit or began something else.
    void setAside(const quarters::Session& session);

    void paused();
    void sounded(const quarters::Events& events);
    void backRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool isInProgress() const { return m_state != State::Empty && m_state != State::Over; }
    void countDown();
    void go();
    void tick();
    void finish();
    void halt(State state);
    OverlayCard::Step backStep();

    LocalInput& m_localInput;
    PlayArea* m_stage;
    GameLoop m_loop{this};
    Countdown m_countdown{this};
    QTimer m_mashGuard; ///< Runs from the end of a game until the player's fingers are still.
    QElapsedTimer m_sinceEnd;
    std::optional<Session> m_session;
    State m_state = State::Empty;
};

/// A seed for a game that nobody chose one for.
std::uint64_t freshSeed();

} // namespace quarters

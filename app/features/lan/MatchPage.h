// Two players who have met, from saying Ready to the rematch. What the page shows follows from the
// state of the session alone, so it makes no difference which side caused a change.
#pragma once

#include "app/features/lan/PlayerTags.h"
#include "app/shell/Services.h"
#include "app/ui/play/Countdown.h"
#include "app/ui/play/GameLoop.h"
#include "app/ui/play/PlayArea.h"

namespace quarters::lan {

class MatchPage : public QWidget {
    Q_OBJECT

public:
    enum class Phase : std::uint8_t { Meeting, Playing, Paused, Ending, Over, Disconnected };

    /// Takes over the peer, so deleting the page leaves the game.
    MatchPage(Services& services, Peer* peer);

    Phase phase() const;
    const Peer& peer() const { return *m_peer; }
    PlayArea& stage() { return *m_stage; }

signals:
    /// Play is about to start or resume, so the page should be in view.
    void countingDown();
    void sounded(const quarters::Events& events);
    void finished(const quarters::Replay& replay, const quarters::Status& status, const QStringList& names);
    void otherPlayerWanted();
    void backRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// All that decides what lies over the playfield.
    struct Scene {
        Phase phase = Phase::Meeting;
        bool isReady = false;
        bool isOtherReady = false;
        bool isConnected = false;

        friend bool operator==(const Scene&, const Scene&) = default;
    };

    const Session& session() const { return m_peer->session(); }
    int seat() const { return session().seat(); }
    QString otherName() const { return m_peer->name(otherSeat(seat())); }

    QLayout* makeHeader();
    void connectSignals();
    void refresh();
    void countDown();
    void go();
    void tick();
    void react(const Match& match);
    void display();
    void showLink();
    void finish();
    void setPaused(bool paused);

    // In MatchCards.cpp.
    void showCard();
    OverlayCard pauseCard();
    OverlayCard resultCard() const;
    void addNextSteps(OverlayCard& card);

    Services& m_services;
    Peer* m_peer;
    PlayArea* m_stage;
    YouPointer* m_pointer;
    QLabel* m_link = makeLabel({}, TextRole::Muted);
    GameLoop m_loop;
    Countdown m_countdown;
    QTimer m_focusDelay; ///< Keeps the last steering keys of a match from the card's buttons.
    Scene m_scene;
    Input m_input; ///< Pressed, and not yet committed.
    Ticks m_ticksHeard = 0;
    int m_ticksHeld = 0;
    QString m_cause;
};

} // namespace quarters::lan

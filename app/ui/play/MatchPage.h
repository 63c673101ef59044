// Plays any driver: the loop, the countdown, the pause and the result card. What it shows follows from the
// driver alone, so it makes no difference who caused a change, and the page can be made again at any time.
#pragma once

#include "app/ui/play/Countdown.h"
#include "app/ui/play/Driver.h"
#include "app/ui/play/GameLoop.h"
#include "app/ui/play/GoalBar.h"
#include "app/ui/play/PlayArea.h"

namespace quarters {

class MatchPage : public QWidget {
    Q_OBJECT

public:
    struct Music {
        const Tune* tune = nullptr; ///< Null unless the match is being played.
        Mood mood;

        friend bool operator==(const Music&, const Music&) = default;
    };

    MatchPage(Look& look, LocalInput& input, Driver& driver);

    // The area loses the focus as it is deleted, and that signal must not reach this page.
    ~MatchPage() override { m_area->disconnect(this); }

    Driver& driver() const { return m_driver; }
    PlayArea& area() { return *m_area; }
    bool isCountingDown() const { return m_countdown.isRunning(); }

    bool waitsForFirstKey() const { return m_waitsForFirstKey; }
    const Music& music() const { return m_music; }

    /// Shows good news for a moment during play, with a sound.
    void announce(const QString& words);
    void addHeader(QWidget* header);
    /// These are shown after the game's own readouts.
    void setExtraReadouts(std::vector<Readout> readouts);
    /// Marks the move of a puzzle that leads to that position. Null takes the mark away.
    void showNextMove(std::shared_ptr<const Match> next);

signals:
    /// The picture has changed or moved.
    void displayed();
    /// The result card is about to show, and can be changed. Its last step is Back.
    void resultWorded(quarters::OverlayCard& card);
    /// The result card is up, and can be added to.
    void resultShown();
    void sounded(const quarters::Events& events);
    void musicChanged();
    void backRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { emit displayed(); }
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using Phase = Driver::Phase;
    using Role = Driver::Role;

    void connectSignals();
    void followDriver();
    void countDown();
    void finishCount();
    void go();
    void showFrame();
    void followMusic(const Match* match);
    void display();
    bool escapePauses() const;
    void goBack();
    QString backLabel() const;
    void showHints();
    void showCard();
    void focusCard();
    bool takeLateKey(QKeyEvent& key);

    Look& m_look;
    LocalInput& m_localInput;
    Driver& m_driver;
    GoalBar* m_goalBar = new GoalBar(m_look);
    PlayArea* m_area;
    GameLoop m_loop{this};
    Countdown m_countdown{this};
    std::optional<std::uint64_t> m_seedInCount; ///< The seed of a match whose countdown has not finished.
    bool m_isCountRepeated = false;
    bool m_waitsForFirstKey = false;
    Music m_music;
    std::optional<Phase> m_phase; ///< Empty until the page is first shown.
    /// Delays the card's focus until the keys are idle, so that the last keys of a game do not press its
    /// buttons.
    QTimer m_focusDelay;
    QElapsedTimer m_sinceEnd;
};

} // namespace quarters

// Watches a replay. One that came from a file can be entered on the leaderboard from here.
#pragma once

#include "app/features/leaderboard/ReplayPlayer.h"
#include "app/features/leaderboard/TransportButton.h"
#include "app/store/scores/Background.h"
#include "app/store/scores/Entry.h"
#include "app/ui/render/Playfield.h"
#include "editor/widgets/Widgets.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSlider>

#include <atomic>

namespace quarters {

class ReplayPage : public QWidget {
    Q_OBJECT

public:
    enum class Source : std::uint8_t { Leaderboard, File };

    ReplayPage(Look& look, GameList games);
    ~ReplayPage() override { *m_isCancelled = true; }

    /// Checks the replay on another thread, then plays it. The title is the player's or the file's name.
    void load(std::string file, const QString& title, Source source);
    /// Also ends a check that is under way.
    void unload();

    const ReplayPlayer& player() const { return m_player; }

signals:
    void refused(const QString& message);
    void sounded(const quarters::Events& events);
    void entryRequested(const quarters::PlayedGame& game);
    void backRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeHeader();
    QLayout* makeTransport();
    void start(const std::shared_ptr<const Timeline>& timeline, Source source);
    void showPosition();
    void stepFrame(int direction);
    void enter();

    Look& m_look;
    GameList m_games;
    PlayedGame m_game;
    ReplayPlayer m_player;
    QLabel* m_title;
    QLabel* m_detail;
    std::array<QLineEdit*, maxSeats> m_names{};
    QPushButton* m_enter;
    Playfield* m_playfield;
    TransportButton* m_playPause = new TransportButton("playPause");
    QSlider* m_position = new QSlider(Qt::Horizontal);
    QLabel* m_time;
    QComboBox* m_speed = new QComboBox;
    std::shared_ptr<std::atomic<bool>> m_isCancelled = std::make_shared<std::atomic<bool>>();
    Background m_checker;
};

} // namespace quarters

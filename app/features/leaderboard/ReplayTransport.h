// The buttons, the slider and the keys that play, wind and speed a replay.
#pragma once

#include "app/features/leaderboard/ReplayDriver.h"
#include "app/ui/play/MatchPage.h"

#include <QComboBox>
#include <QSlider>
#include <QToolButton>

namespace quarters {

class ReplayTransport : public QWidget {
    Q_OBJECT

public:
    /// Adds itself to the page.
    ReplayTransport(MatchPage& page, ReplayDriver& driver);

protected:
    bool eventFilter(QObject* page, QEvent* event) override;

private:
    void showState();
    void showPosition();
    void stepFrame(int direction);

    ReplayDriver& m_driver;
    QToolButton* m_playPause = new QToolButton;
    QSlider* m_position = new QSlider(Qt::Horizontal);
    QLabel* m_time = makeLabel({});
    QComboBox* m_speed = new QComboBox;
};

} // namespace quarters

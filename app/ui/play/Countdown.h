// Counts three, two, one before play. It belongs to the window, and the match knows nothing of it.
#pragma once

#include "gamecore/game/Events.h"

#include <QTimer>

namespace quarters {

class Countdown : public QObject {
    Q_OBJECT

public:
    explicit Countdown(QObject* parent = nullptr);

    void start();
    void stop() { m_timer.stop(); }
    bool isRunning() const { return m_timer.isActive(); }

signals:
    void counted(int number);
    void finished();
    void sounded(const quarters::Events& beep);

private:
    void count();

    QTimer m_timer;
    int m_left = 0;
};

} // namespace quarters

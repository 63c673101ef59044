// Rings that spread from a dot, to show that the program is waiting or searching.
#pragma once

#include "app/look/Look.h"

#include <QBasicTimer>
#include <QWidget>

namespace quarters::lan {

class Radar : public QWidget {
public:
    explicit Radar(const Look& look);

    /// A radar that is not active is still and grey.
    void setActive(bool active);

protected:
    void paintEvent(QPaintEvent* event) override;
    void timerEvent(QTimerEvent* event) override;

private:
    const Look& m_look;
    QBasicTimer m_timer;
    bool m_isActive = true;
    int m_step = 0;
};

} // namespace quarters::lan

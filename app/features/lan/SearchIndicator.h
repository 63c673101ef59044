// Rings that spread from a dot, to show that the program is waiting or searching.
#pragma once

#include "app/ui/look/Look.h"

#include <QBasicTimer>
#include <QWidget>

namespace quarters::lan {

class SearchIndicator : public QWidget {
public:
    explicit SearchIndicator(const Look& look);

    /// An indicator that is not active is still and grey.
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

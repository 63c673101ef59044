// A row of bars, one for each power-up or other timed change, that show how long each will last.
#pragma once

#include "app/ui/look/Look.h"
#include "gamecore/game/Frame.h"

#include <QWidget>

namespace quarters {

class TimedBars : public QWidget {
public:
    explicit TimedBars(const Look& look) : m_look(look) {}

    void display(const Frame& frame, const PlayerColors& players);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Bar {
        QString label;
        Color color = Color::Ink;
        int percentLeft = 0;

        friend bool operator==(const Bar&, const Bar&) = default;
    };

    const Look& m_look;
    std::vector<Bar> m_bars;
};

} // namespace quarters

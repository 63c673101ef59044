// Sparks and shaking. They have their own clock and their own randomness, and never touch a match.
#pragma once

#include "app/ui/render/Art.h"
#include "gamecore/base/Random.h"
#include "gamecore/game/Events.h"

#include <QElapsedTimer>

#include <vector>

namespace quarters {

class Effects {
public:
    Effects() { m_clock.start(); }

    void add(const Events& events);
    void clear();
    bool isIdle() const { return m_sparks.empty() && m_shakeUntil <= m_clock.elapsed(); }

    /// The sparks as they are now.
    std::vector<Stamp> advance(const Projection& projection, Art& art);
    /// How far the picture is thrown now, in the window's pixels.
    QPoint shakeOffset();

private:
    struct Spark {
        Point from;
        QPointF flight;
        Color color;
        qint64 born;
        int lifeMs;
    };

    QElapsedTimer m_clock;
    Random m_random{0};
    std::vector<Spark> m_sparks;
    qint64 m_shakeUntil = 0;
};

} // namespace quarters

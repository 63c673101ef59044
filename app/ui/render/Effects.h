// Sparks, shaking, recoils and rising words. They have their own clock and their own randomness, and never
// touch a match.
#pragma once

#include "app/ui/render/Art.h"
#include "gamecore/base/Random.h"
#include "gamecore/game/Events.h"

#include <QElapsedTimer>

#include <optional>
#include <vector>

namespace quarters {

class Effects {
public:
    Effects() { m_clock.start(); }

    /// For a player who wants calm, only the words. The frame says where the seats' boards are.
    void add(const Events& events, const Frame& frame, bool isCalm);
    /// For a moment, beside what must never be covered, or else across the top of the frame.
    void announce(const QString& words, const Frame& frame);
    /// A veil that is drawn now comes down slowly, so that what has just happened can be seen.
    void holdVeil();
    /// How much of it has come down, up to 1.
    double veilShare() const;
    void clear();
    bool isIdle() const;

    /// The sparks and words as they are now, over a frame that is shown in that area.
    std::vector<Stamp> advance(const Projection& projection, const QRect& area, Art& art);
    /// With the heads that have crashed where they are now.
    std::vector<LooseTile> recoiled(std::vector<LooseTile> tiles) const;
    /// How far the picture is thrown now, in the window's pixels.
    QPoint shakeOffset();

private:
    struct Life {
        qint64 born = 0;
        int ms = 1;

        /// Falls from 1 to 0.
        double leftAt(qint64 now) const { return 1 - static_cast<double>(now - born) / ms; }
    };
    struct Spark {
        Life life;
        Point from;
        QPointF flight;
        Color color;
    };
    struct Words {
        Life life;
        Point from;
        int height;
        Color color;
        QString text;
        int width; ///< At most.
    };
    struct Bounce {
        Life life;
        Recoil recoil;
    };

    void spray(const Burst& burst);

    QElapsedTimer m_clock;
    Random m_random{0};
    std::vector<Spark> m_sparks;
    std::vector<Words> m_words;
    std::vector<Bounce> m_bounces;
    std::optional<Life> m_veil;
    qint64 m_shakeUntil = 0;
};

} // namespace quarters

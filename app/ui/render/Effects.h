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

    /// If `isCalm`, only the rising points are added. The frame says where the seats' boards are.
    void add(const Events& events, const Frame& frame, bool isCalm);
    /// Shows the words for a moment beside the first seat's board, or else across the top of the frame.
    void announce(const QString& words, const Frame& frame);
    /// Makes the dimming fade in, so that what has just happened can still be seen.
    void fadeDimmingIn();
    /// How far the dimming has faded in, from 0 to 1.
    double dimmingShare() const;
    void clear();
    bool isIdle() const;

    /// Gives the sparks and words as they are now, over a frame that is shown in that area.
    std::vector<Stamp> advance(const Projection& projection, const QRect& area, Art& art);
    /// Gives the tiles with each crashed head moved to its present place in the recoil.
    std::vector<LooseTile> recoiled(std::vector<LooseTile> tiles) const;
    /// How far the shaking moves the picture now, in the window's pixels.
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
        int width; ///< The greatest width that the text may take.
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
    std::optional<Life> m_dimmingFade;
    qint64 m_shakeUntil = 0;
};

} // namespace quarters

// Gives the editor the games' pictures, as the playfield draws them.
#pragma once

#include "app/ui/render/GroundLayer.h"
#include "editor/art/GameArt.h"

namespace quarters {

class EditorArt : public QObject, public GameArt {
public:
    explicit EditorArt(const Look& look);

    /// The scenery of the level that is being edited.
    void setScenery(const QString& key);

    QColor color(Color role) const override { return m_look.theme().color(role); }
    QImage cell(const CellLook& look, int pixels) const override;
    QImage thing(const ThingLook& look, int pixels) const override;
    void paintGround(QPainter& painter, const Panel& panel, const QColor& surround) const override;
    void paintFrame(QPainter& painter, const Frame& frame, const QRectF& area) const override;
    QImage still(const Match& match, QSize size, double pixelRatio) const override;
    MatchView* createView() const override;

private:
    /// All that the picture of the ground depends on.
    struct GroundLayout {
        Panel panel;
        QRect pixels;
        QColor surround;

        friend bool operator==(const GroundLayout&, const GroundLayout&) = default;
    };

    void startAfresh();

    const Look& m_look;
    mutable Art m_art{m_look};
    mutable GroundLayer m_ground{m_art};
    mutable GroundLayout m_groundLayout;
};

} // namespace quarters

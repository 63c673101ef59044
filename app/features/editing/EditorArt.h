// Gives the editor the games' pictures, as the playfield draws them.
#pragma once

#include "app/ui/render/Art.h"
#include "editor/art/GameArt.h"

namespace quarters {

class EditorArt : public QObject, public GameArt {
public:
    explicit EditorArt(const Look& look);

    QColor color(Color role) const override { return m_look.theme().color(role); }
    QImage cell(const CellLook& look, int pixels) const override;
    QImage thing(const ThingLook& look, int pixels) const override;
    QImage still(const Match& match, QSize size, double pixelRatio) const override;
    MatchView* createView() const override;

private:
    const Look& m_look;
    mutable Art m_art{m_look};
};

} // namespace quarters

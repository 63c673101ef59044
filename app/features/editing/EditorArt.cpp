#include "app/features/editing/EditorArt.h"

#include "app/ui/cards/Thumbnails.h"
#include "app/ui/render/Playfield.h"
#include "app/ui/render/TileArt.h"
#include "editor/shared/widgets/Layouts.h"

#include <QPainter>

namespace quarters {

namespace {

class PlayfieldView final : public MatchView {
public:
    explicit PlayfieldView(const Look& look) : m_playfield(new Playfield(look))
    {
        m_playfield->setFraming(Playfield::Framing::Picture);
        layOutColumn(this, 0, {m_playfield});
    }

    void display(const Match& match) override { m_playfield->display(match); }
    QPointF placeOf(Point point) const override { return m_playfield->placeOf(point); }

private:
    Playfield* m_playfield;
};

} // namespace

EditorArt::EditorArt(const Look& look) : m_look(look)
{
    const auto startAfresh = [this] { m_art.startAfresh({1024, 1024}); };
    connect(&look, &Look::changed, this, startAfresh);
    startAfresh();
}

QImage EditorArt::cell(const CellLook& look, int pixels) const
{
    if (look.side == 0)
        return m_art.tile(look.tile, {0, 0, pixels, pixels}).image;
    const Projection projection{.scale = static_cast<double>(pixels) / look.side};
    const QImage figure = look.sprite != nullptr
        ? m_art.sprite({*look.sprite, {}, look.tile.color}, projection).image
        : m_art.outline(look.outline, projection).image;
    QImage square = blankImage({pixels, pixels});
    QPainter(&square).drawImage(square.rect().center() - figure.rect().center(), figure);
    return square;
}

QImage EditorArt::thing(const ThingLook& look, int pixels) const
{
    return m_art.thing(look, ThingFigure::State::Plain, {0, 0, pixels, pixels}).image;
}

QImage EditorArt::still(const Match& match, QSize size, double pixelRatio) const
{
    return stillOf(match, m_look, size, pixelRatio, Thumbnails::Fit::Whole);
}

MatchView* EditorArt::createView() const
{
    return new PlayfieldView(m_look);
}

} // namespace quarters

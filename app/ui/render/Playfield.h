// Shows any match, as large as there is room for, repainting only what changed. Its scene is in
// device pixels, so that baked pictures are copied one to one. It takes no input.
#pragma once

#include "app/ui/render/Canvas.h"
#include "app/ui/render/Effects.h"
#include "gamecore/match/Ghost.h"

#include <QGraphicsView>
#include <QTimer>

#include "app/ui/render/DirectPainting.h"
#include <optional>

namespace quarters {

class Playfield : public QGraphicsView {
    Q_OBJECT

public:
    enum class Framing : std::uint8_t {
        Whole,   ///< All of the frame, with its readouts.
        Picture, ///< All of the frame without them, on the colour of the field.
    };

    /// What lies over the playfield.
    struct Cover {
        int veil = 0; ///< How much all but the words is dimmed, up to 255.
        QRect card;   ///< In this widget's coordinates. Words keep clear of it.
        bool isPause = false;

        friend bool operator==(const Cover&, const Cover&) = default;
    };

    explicit Playfield(const Look& look, QWidget* parent = nullptr);

    /// Shows the match as it is now. It keeps no reference.
    void display(const Match& match, const Ghost* ghost = nullptr);
    /// Starts the sparks and shaking that a tick's events ask for.
    void react(const Events& events);
    /// Shows the words for a moment, from the next display() on.
    void announce(const QString& words);
    void stopEffects();
    bool hasEffects() const { return !m_effects.isIdle(); }

    void setFraming(Framing framing);
    /// Follows the game's own readouts, from the next display() on.
    void setExtraReadouts(std::vector<Readout> readouts) { m_extraReadouts = std::move(readouts); }
    /// Rings those seats' points of focus, so that a player finds their own at a glance.
    void setHaloedSeats(std::vector<int> seats) { m_haloedSeats = std::move(seats); }
    /// What the picture calls the players, from the next display() on.
    void setSeatNames(std::vector<Text> names) { m_frame.seatNames = std::move(names); }
    /// The seats that are played at this screen, likewise.
    void setSeatsHere(std::vector<int> seats) { m_frame.seatsHere = std::move(seats); }
    void setCover(const Cover& cover);
    const Cover& cover() const { return m_cover; }

    const Frame& frame() const { return m_frame; }
    /// Where a part of the frame is shown, in this widget's coordinates.
    QRectF placeOf(const Rect& area) const;
    QPointF placeOf(Point point) const { return placeOf(Rect{point.x, point.y, 0, 0}).topLeft(); }
    /// The same for each label, caption and value that shows.
    std::vector<QRect> placesOfWords() const { return placesOf(m_canvas.layers().texts); }
    /// The same for each loose tile, sprite and outline.
    std::vector<QRect> placesOfFigures() const { return placesOf(m_canvas.layers().figures); }

    QSize sizeHint() const override { return {640, 400}; }
    QSize minimumSizeHint() const override { return {40, 40}; }

signals:
    void coverChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& rect) override;

private:
    /// What decides where things go. When it changes, everything is painted afresh.
    struct Layout {
        QSize size;
        Projection projection;
        Rect board;
        int cellSize = 0;
        std::vector<quarters::Panel> panels;
        bool hidesPlay = false;

        friend bool operator==(const Layout&, const Layout&) = default;
    };

    enum class Haste : std::uint8_t { Soon, Now };

    bool isUpToDate() const;
    Layout currentLayout() const;
    QColor surround() const;
    std::vector<QRect> placesOf(const StampLayer& layer) const;
    void expose(const QRegion& region);
    void paintAfresh();
    /// Effects go on by themselves after `untilNext`, unless a display() comes first.
    void refresh(Haste haste = Haste::Soon,
                 std::chrono::milliseconds untilNext = std::chrono::milliseconds(17));
    void refreshFigures(DirtyRegion& damage);
    void refreshTexts(DirtyRegion& damage);
    void animateEffects(DirtyRegion& damage, std::chrono::milliseconds untilNext);
    void repaintDamage(const DirtyRegion& damage, Haste haste);

    Art m_art;
    QGraphicsScene m_scene;
    Canvas m_canvas{m_art};
    DirectPainting m_directPainting{*viewport()};
    Effects m_effects;
    QTimer m_effectsTimer;

    const GameDefinition* m_game = nullptr;
    Frame m_frame;
    Framing m_framing = Framing::Whole;
    std::vector<Readout> m_extraReadouts;
    std::vector<int> m_haloedSeats;
    Cover m_cover;
    Layout m_layout;
    std::optional<FrameParts> m_shown;
};

} // namespace quarters

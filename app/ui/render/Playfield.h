// Shows any match, as large as there is room for, repainting only what changed. Its scene is in
// device pixels, so that baked pictures are copied one to one. It takes no input.
#pragma once

#include "app/ui/render/Canvas.h"
#include "app/ui/render/Effects.h"
#include "gamecore/match/Ghost.h"

#include <QGraphicsView>
#include <QTimer>

#include <optional>

namespace quarters {

class Playfield : public QGraphicsView {
    Q_OBJECT

public:
    enum class Framing : std::uint8_t {
        Whole,   ///< The frame is shown with its readouts.
        Picture, ///< The frame is shown without readouts, on the colour of the field.
    };

    /// What lies over the playfield.
    struct Cover {
        int dimming = 0; ///< How much everything except text is dimmed, up to 255.
        QRect card;      ///< The area of a card, in this widget's coordinates. Text avoids it.
        bool isPause = false;

        friend bool operator==(const Cover&, const Cover&) = default;
    };

    explicit Playfield(const Look& look, QWidget* parent = nullptr);

    /// Shows the match as it is now, and keeps no reference to it.
    void display(const Match& match, const Ghost* ghost = nullptr);
    /// Starts the sparks and shaking that a tick's events ask for.
    void react(const Events& events);
    /// Shows the words for a moment, from the next display() on.
    void announce(const QString& words);
    void stopEffects();
    bool hasEffects() const { return !m_effects.isIdle(); }

    void setFraming(Framing framing);
    /// By its key. An empty or unknown one gives the plain look.
    void setScenery(std::string_view key);
    /// These are shown after the game's own readouts, from the next display() on.
    void setExtraReadouts(std::vector<Readout> readouts) { m_extraReadouts = std::move(readouts); }
    /// Marks the move of a puzzle that leads to that position, from the next display() on.
    void setNextMove(std::shared_ptr<const Match> next) { m_nextMove = std::move(next); }
    /// Draws a ring round each of these seats' figures, so that players find their own at a glance.
    void setHaloedSeats(std::vector<int> seats) { m_haloedSeats = std::move(seats); }
    /// Names the players in the picture, from the next display() on.
    void setSeatNames(std::vector<Text> names) { m_frame.seatNames = std::move(names); }
    /// Tells the game which seats are played at this screen, from the next display() on.
    void setSeatsHere(std::vector<int> seats) { m_frame.seatsHere = std::move(seats); }
    /// Gives the seats these colours in place of the game's, from the next display() on.
    void setSeatColors(std::vector<Color> colors) { m_seatColors = std::move(colors); }
    const PlayerColors& playerColors() const { return m_art.playerColors(); }
    void setCover(const Cover& cover);
    const Cover& cover() const { return m_cover; }

    const Frame& frame() const { return m_frame; }
    /// Where a part of the frame is shown, in this widget's coordinates.
    QRectF placeOf(const Rect& area) const;
    QPointF placeOf(Point point) const { return placeOf(Rect{point.x, point.y, 0, 0}).topLeft(); }
    /// Where each label, caption and value is shown.
    std::vector<QRect> placesOfWords() const { return placesOf(m_canvas.layers().texts); }
    /// Where each loose tile, sprite and outline is shown.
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
    /// Everything that decides where things go. When it changes, the whole picture is painted again.
    struct Layout {
        QSize size;
        Projection projection;
        Rect board;
        int cellSize = 0;
        std::vector<quarters::Panel> panels;
        bool hidesPlay = false;

        friend bool operator==(const Layout&, const Layout&) = default;
    };

    void recolorPlayers();
    bool isUpToDate() const;
    Layout currentLayout() const;
    QColor surround() const;
    std::vector<QRect> placesOf(const StampLayer& layer) const;
    void paintAfresh();
    /// Effects are next animated after `untilNext`, unless display() is called first.
    void refresh(std::chrono::milliseconds untilNext = std::chrono::milliseconds(17));
    void refreshFigures(DirtyRegion& damage);
    void refreshTexts(DirtyRegion& damage);
    void animateEffects(DirtyRegion& damage, std::chrono::milliseconds untilNext);
    void repaintDamage(const DirtyRegion& damage);

    Art m_art;
    QGraphicsScene m_scene;
    Canvas m_canvas{m_art};
    Effects m_effects;
    QTimer m_effectsTimer;

    const GameDefinition* m_game = nullptr;
    Frame m_frame;
    Framing m_framing = Framing::Whole;
    std::vector<Readout> m_extraReadouts;
    std::shared_ptr<const Match> m_nextMove;
    std::vector<int> m_haloedSeats;
    std::vector<Color> m_seatColors;
    Cover m_cover;
    bool m_hasBeenPainted = false;
    Layout m_layout;
    std::optional<FrameParts> m_shown;
};

} // namespace quarters

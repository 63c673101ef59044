// Shows the drawings of one arena, with their problems, at any zoom.
#pragma once

#include "editor/document/RulesDocument.h"
#include "editor/painter/GameColors.h"
#include "editor/painter/Stroke.h"

#include <QAbstractScrollArea>

namespace quarters {

class GridView : public QAbstractScrollArea {
    Q_OBJECT

public:
    /// What the game's first picture says about the arena.
    struct GameLook {
        Color drawing = Color::Wall;
        std::vector<Color> seats;
        std::vector<std::pair<Cell, Color>> players; ///< Where it puts them, shown faintly as a guide.
    };

    GridView(RulesDocument& document, const Rule& layer, GameColors colors);

    /// The drawing in front. The others on the same arena show behind it.
    const Rule& layer() const { return m_layer; }
    QSize arenaSize() const;

    /// Shows its axes, and the images of the marked cell.
    void setSymmetry(Symmetry symmetry);
    const Symmetry& symmetry() const { return m_symmetry; }
    void setMarkedCell(std::optional<Cell> cell);
    void setGameLook(GameLook look);

    /// In the viewport's coordinates. The cell may lie outside the arena.
    Cell cellAt(QPointF position) const;
    QRectF areaOf(Cell cell) const;

    /// Keeps the point of the viewport where it is. Zooming out ends with the whole arena in view.
    void zoomBy(double factor, QPointF around);
    void scrollBy(QPoint distance);
    void scrollToShow(Cell cell);

protected:
    RulesDocument& document() const { return m_document; }

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { layOutCells(); }
    void wheelEvent(QWheelEvent* event) override;

private:
    double fittingCellSize() const;
    void layOutCells();
    QRectF arenaArea() const;
    void paintDrawing(QPainter& painter, const Rule& rule) const;
    void paintPlaces(QPainter& painter, const Rule& rule) const;
    void paintLines(QPainter& painter) const;
    void paintMarks(QPainter& painter) const;

    RulesDocument& m_document;
    const Rule& m_layer;
    Symmetry m_symmetry;
    std::optional<Cell> m_marked;
    GameColors m_colors;
    GameLook m_look;
    double m_zoom = 1;
    double m_cellSize = 1; ///< A whole number of device pixels, so that all cells are alike.
};

} // namespace quarters

// Art in which each cell is a square of one colour, and a frame is shown one pixel a unit.
#pragma once

#include "editor/art/GameArt.h"

#include <QPainter>

namespace quarters::test {

class PlainArt final : public GameArt {
public:
    QColor color(Color role) const override { return role == Color::Wall ? Qt::darkGray : Qt::green; }

    QImage cell(const CellLook& look, int pixels) const override
    {
        QImage square(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
        square.fill(color(look.tile.color));
        return square;
    }

    QImage thing(const ThingLook& look, int pixels) const override
    {
        return cell({{.color = look.color}}, pixels);
    }

    void paintGround(QPainter& painter, const Panel& panel, const QColor& /*surround*/) const override
    {
        painter.fillRect(panel.area.x, panel.area.y, panel.area.width, panel.area.height, Qt::black);
    }

    void paintFrame(QPainter& painter, const Frame& frame, const QRectF& area) const override
    {
        const double scale = area.width() / frame.width;
        for (const auto& [place, tile, shift] : frame.tiles) {
            const QRectF scaled(QPointF(place.x, place.y) * scale, QSizeF(place.width, place.height) * scale);
            painter.fillRect(scaled.translated(area.topLeft()), color(tile.color));
        }
    }

    QImage still(const Match& /*match*/, QSize /*size*/, double /*pixelRatio*/) const override { return {}; }
    MatchView* createView() const override { return new View; }

private:
    struct View final : MatchView {
        void display(const Match& /*match*/) override {}
        QPointF placeOf(Point point) const override { return QPoint(point.x, point.y); }
    };
};

} // namespace quarters::test

#include "app/ui/render/TileArt.h"

#include "app/ui/render/StretchShape.h"

#include <QPainter>
#include <QPainterPath>
#include <QtMath>

#include <algorithm>
#include <bit>

namespace quarters {

namespace {

// This is not rounded to pixels, because cells differ in size by a pixel and a body would bulge there.
constexpr qreal bandWidth = 0.8;
constexpr qreal stripeShare = 0.45; // The stripe's share of a body's width.

/// Paints in a square from (-0.5, -0.5) to (0.5, 0.5).
class TilePainter {
public:
    TilePainter(QImage& image, const Tile& tile, const Theme& theme, bool isCalm)
        : m_painter(&image)
        , m_tile(tile)
        , m_theme(theme)
        , m_isCalm(isCalm)
        , m_color(theme.fill(tile.color))
        , m_pixels(std::min(image.width(), image.height()))
        , m_pixel(1.0 / image.width(), 1.0 / image.height())
    {
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.setPen(Qt::NoPen);
        m_painter.scale(image.width(), image.height());
        m_painter.translate(0.5, 0.5);
    }

    void wall()
    {
        m_painter.fillRect(inset(0), m_color);
        if (m_pixels < 5)
            return;
        const qreal rim = wholePixels(0.09) * m_pixel.height();
        for (int turn = 0; turn < 4; ++turn, m_painter.rotate(90)) {
            if ((m_tile.links & (1U << turn)) == 0)
                m_painter.fillRect(QRectF(-0.5, -0.5, 1, rim),
                                   turn == 0 || turn == 3 ? tint(0.25F) : shade(0.3F));
        }
    }

    void block()
    {
        const QRectF outer = inset(0).adjusted(m_pixel.width(), m_pixel.height(), 0, 0);
        const qreal bevel = wholePixels(0.12) * m_pixel.width();
        const QRectF face = outer.adjusted(bevel, bevel, -bevel, -bevel);
        QPainterPath whole;
        whole.addRoundedRect(outer, 0.09, 0.09);
        QPainterPath lit;
        lit.addPolygon({outer.bottomLeft(), outer.topLeft(), outer.topRight()});
        m_painter.fillPath(whole, shade(0.36F));
        m_painter.fillPath(whole.intersected(lit), tint(0.36F));
        QLinearGradient sheen(face.topLeft(), face.bottomLeft());
        sheen.setStops({{0, m_color}, {1, shade(0.14F)}});
        m_painter.fillRect(face, sheen);
        if (m_theme.needsEdge(m_tile.color)) {
            const qreal line = wholePixels(0.05) * m_pixel.width();
            m_painter.setPen(QPen(lineColor(), line));
            m_painter.drawRoundedRect(outer.adjusted(line / 2, line / 2, -line / 2, -line / 2), 0.07, 0.07);
        }
    }

    void ghost()
    {
        m_painter.setPen(QPen(withAlpha(lineColor(), 190), wholePixels(0.06) * m_pixel.width()));
        m_painter.setBrush(withAlpha(m_color, 30));
        m_painter.drawRoundedRect(inset(wholePixels(0.1)), 0.08, 0.08);
    }

    void flash() { m_painter.fillRect(inset(0), withAlpha(m_color, m_isCalm ? 40 : 235)); }

    void fruit()
    {
        QRadialGradient skin({-0.14, -0.1}, 0.62);
        skin.setStops({{0, tint(0.75F)}, {0.35, m_color}, {1, shade(0.15F)}});
        m_painter.setBrush(skin);
        m_painter.drawEllipse(QPointF(0, 0.05), 0.48, 0.45);
        m_painter.setBrush(m_theme.fill(Color::Green));
        m_painter.rotate(-25);
        m_painter.drawEllipse(QPointF(0.3, -0.28), 0.19, 0.1);
    }

    void body()
    {
        const QPainterPath spine = spineOfBody();
        m_painter.strokePath(spine, QPen(skinColor(), bandWidth, Qt::SolidLine, Qt::FlatCap));
        if (m_tile.patterned)
            mark(spine);
        else
            m_painter.strokePath(spine, QPen(m_color, bandWidth * stripeShare, Qt::SolidLine, Qt::FlatCap));
    }

    void stretch()
    {
        m_painter.setBrush(skinColor());
        m_painter.drawPolygon(outlineOfStretch(m_tile, bandWidth));
        m_painter.setBrush(m_color);
        if (!m_tile.patterned)
            m_painter.drawPolygon(outlineOfStretch(m_tile, bandWidth * stripeShare, 0.3));
        else if (m_tile.tip < -Tile::parts / 3)
            mark(spineOfBody());
    }

    void lump()
    {
        spot({}, 0.5, skinColor());
        spot({}, 0.33, tint(0.3F));
    }

    void tail()
    {
        turnTowards(m_tile.links);
        const auto taper = [this](qreal width, qreal tip, const QColor& color) {
            const qreal half = width / 2;
            QPainterPath path({-half, -0.5});
            path.cubicTo(-half, -0.1, -half / 2, tip, 0, tip);
            path.cubicTo(half / 2, tip, half, -0.1, half, -0.5);
            m_painter.fillPath(path, color);
        };
        taper(bandWidth, 0.48, skinColor());
        if (!m_tile.patterned)
            taper(bandWidth * stripeShare, 0.2, m_color);
    }

    void head()
    {
        if (m_tile.links != 0) {
            m_painter.setPen(QPen(skinColor(), bandWidth, Qt::SolidLine, Qt::FlatCap));
            m_painter.drawLine(QPointF(), edgeOf(m_tile.links));
            m_painter.setPen(Qt::NoPen);
        }
        turnTowards(m_tile.facing);
        m_painter.setBrush(tint(0.22F));
        m_painter.drawRoundedRect(inset(0), 0.42, 0.42);
        for (const qreal x : {-0.22, 0.22}) {
            spot({x, -0.1}, 0.19, Qt::white);
            spot({x, -0.16}, 0.125, Qt::black);
        }
    }

    void crash()
    {
        constexpr int corners = 16;
        QPolygonF star;
        for (int corner = 0; corner < corners; ++corner)
            star << QLineF::fromPolar(corner % 2 == 0 ? 0.52 : 0.27, 360.0 * corner / corners).p2();
        m_painter.setPen(QPen(m_theme.needsEdge(m_tile.color) ? lineColor() : m_theme.field, 0.06));
        m_painter.setBrush(m_color);
        m_painter.drawPolygon(star);
        m_painter.setPen(Qt::NoPen);
        spot({}, 0.16, m_theme.fill(Color::Red));
    }

    /// An entrance is a disc and an exit a broken ring, so that they differ without colour.
    void portal(bool isExit)
    {
        constexpr qreal ring = 0.13;
        const bool isDisc = !isExit && m_tile.letter != 0;
        QPen pen(lineColor(), ring, Qt::SolidLine, Qt::FlatCap);
        if (isExit)
            pen.setDashPattern({1.7, 0.93}); // This gives exactly eight dashes.
        m_painter.setPen(pen);
        m_painter.setBrush(isDisc ? QBrush(m_color) : QBrush());
        m_painter.drawEllipse(QPointF(), 0.5 - ring / 2, 0.5 - ring / 2);
        if (m_tile.letter == 0 || m_pixels < 8)
            return;

        QPainterPath letter;
        letter.addText(0, 0, boldFont(100), QString(QLatin1Char(m_tile.letter)));
        const QRectF bounds = letter.boundingRect();
        const qreal scale = (isDisc ? 0.6 : 0.48) / std::max(bounds.height(), bounds.width() * 0.85);
        m_painter.scale(scale, scale);
        m_painter.fillPath(letter.translated(-bounds.center()), isDisc ? inkOn(m_color) : lineColor());
    }

private:
    static QColor inkOn(const QColor& fill)
    {
        return qGray(fill.rgb()) > 120 ? QColor(Theme::inkOnFill) : Qt::white;
    }
    QColor tint(float amount) const { return blend(m_color, Qt::white, amount); }
    QColor shade(float amount) const { return blend(m_color, Qt::black, amount); }
    QColor lineColor() const { return m_theme.color(m_tile.color); }
    QColor skinColor() const { return shade(0.14F); }
    int wholePixels(qreal part) const { return std::max(1, qRound(part * m_pixels)); }

    QRectF inset(int pixels) const
    {
        const QPointF corner(0.5 - pixels * m_pixel.width(), 0.5 - pixels * m_pixel.height());
        return {-corner, corner};
    }

    void turnTowards(unsigned side) { m_painter.rotate(90.0 * std::countr_zero(side)); }

    QPainterPath spineOfBody() const
    {
        const QPointF from = edgeOf(m_tile.links);
        const QPointF to = edgeOf(m_tile.links & (m_tile.links - 1U));
        const qreal toCircle = 0.448; // Makes the cubic a quarter circle where the sides are adjacent.
        QPainterPath spine(from * 1.2);
        spine.lineTo(from);
        spine.cubicTo(from * toCircle, to * toCircle, to);
        spine.lineTo(to * 1.2);
        return spine;
    }

    /// Draws the seat's motif in the middle of a patterned body.
    void mark(const QPainterPath& spine)
    {
        const QColor ink = m_theme.field;
        if (m_tile.motif == Motif::Rails) {
            m_painter.strokePath(spine, QPen(ink, bandWidth * 0.3, Qt::SolidLine, Qt::FlatCap));
            return;
        }
        m_painter.translate(spine.pointAtPercent(0.5));
        m_painter.rotate(-spine.angleAtPercent(0.5));
        const auto bar = [&](qreal along, qreal across) {
            m_painter.fillRect(QRectF(-along / 2, -across / 2, along, across), ink);
        };
        if (m_tile.motif == Motif::Dots || m_tile.motif == Motif::Rings)
            spot({}, m_tile.motif == Motif::Dots ? 0.22 : 0.32, ink);
        if (m_tile.motif == Motif::Rings)
            spot({}, 0.16, m_color);
        if (m_tile.motif == Motif::Bars)
            bar(0.28, bandWidth);
        if (m_tile.motif == Motif::Squares)
            bar(0.7, 0.42);
        m_painter.rotate(45);
        if (m_tile.motif == Motif::Diamonds)
            bar(0.46, 0.46);
        if (m_tile.motif == Motif::Crosses) {
            bar(0.76, 0.16);
            bar(0.16, 0.76);
        }
    }

    void spot(QPointF center, qreal radius, const QColor& color)
    {
        m_painter.setBrush(color);
        m_painter.drawEllipse(center, radius, radius);
    }

    QPainter m_painter;
    const Tile& m_tile;
    const Theme& m_theme;
    bool m_isCalm;
    QColor m_color;
    int m_pixels;
    QSizeF m_pixel;
};

} // namespace

QImage blankImage(QSize size)
{
    QImage image(size.expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

QImage bakeTile(const Tile& tile, QSize size, const Theme& theme, bool isCalm)
{
    QImage image = blankImage(size);
    TilePainter painter(image, tile, theme, isCalm);
    switch (tile.shape) {
    case TileShape::Empty:
        break;
    case TileShape::Wall:
        painter.wall();
        break;
    case TileShape::Block:
        painter.block();
        break;
    case TileShape::Ghost:
        painter.ghost();
        break;
    case TileShape::Flash:
        painter.flash();
        break;
    case TileShape::Fruit:
        painter.fruit();
        break;
    case TileShape::Body:
        painter.body();
        break;
    case TileShape::Head:
        painter.head();
        break;
    case TileShape::Tail:
        painter.tail();
        break;
    case TileShape::Stretch:
        painter.stretch();
        break;
    case TileShape::Lump:
        painter.lump();
        break;
    case TileShape::Crash:
        painter.crash();
        break;
    case TileShape::Portal:
    case TileShape::PortalExit:
        painter.portal(tile.shape == TileShape::PortalExit);
        break;
    }
    return image;
}

} // namespace quarters

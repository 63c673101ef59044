#include "editor/shared/widgets/Icons.h"

#include "editor/shared/widgets/Colors.h"
#include "editor/shared/widgets/Sketch.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>

namespace quarters {

namespace {

QPainterPath pathOf(Glyph glyph)
{
    const QTransform leftForRight(-1, 0, 0, 1, glyphSize, 0);
    const QTransform topForBottom(1, 0, 0, -1, 0, glyphSize);
    const QTransform topForLeft(0, 1, 1, 0, 0, 0);
    Sketch sketch;
    switch (glyph) {
    case Glyph::Undo:
        sketch.line({{7, 3}, {3, 7}, {7, 11}}).line({{3, 7}, {12, 7}}).arc({12, 11.5}, 4.5, 90, -180);
        return sketch.line({{12, 16}, {7, 16}}).path();
    case Glyph::Redo:
        return leftForRight.map(pathOf(Glyph::Undo));
    case Glyph::Reset:
        return sketch.arc({10, 10}, 6, 150, -315).line({{4, 3.5}, {4.5, 7.5}, {8.5, 7}}).path();
    case Glyph::Link:
        sketch.arc({10, 6}, 3.5, -25, 230).arc({10, 14}, 3.5, 25, -230);
        return sketch.line({{10, 6.5}, {10, 13.5}}).path();
    case Glyph::More:
        return sketch.arc({4, 10}, 0.8).arc({10, 10}, 0.8).arc({16, 10}, 0.8).path();
    case Glyph::Close:
        return sketch.line({{5, 5}, {15, 15}}).line({{15, 5}, {5, 15}}).path();
    case Glyph::Add:
        return sketch.line({{10, 4}, {10, 16}}).line({{4, 10}, {16, 10}}).path();
    case Glyph::Duplicate:
        sketch.box({3, 3, 14, 5}).line({{10, 12}, {3, 12}, {3, 17}, {10, 17}});
        return sketch.line({{15, 12}, {15, 17}}).line({{12.5, 14.5}, {17.5, 14.5}}).path();
    case Glyph::Remove:
        return sketch.line({{4, 10}, {16, 10}}).path();
    case Glyph::Bin:
        sketch.line({{3.5, 5.5}, {16.5, 5.5}}).line({{7.5, 5.5}, {7.5, 3}, {12.5, 3}, {12.5, 5.5}});
        return sketch.line({{5, 5.5}, {6, 17}, {14, 17}, {15, 5.5}}).line({{10, 9}, {10, 13.5}}).path();
    case Glyph::Up:
        return sketch.line({{5, 9}, {10, 4}, {15, 9}}).line({{10, 4}, {10, 16}}).path();
    case Glyph::Down:
        return topForBottom.map(pathOf(Glyph::Up));
    case Glyph::Copy:
        return sketch.box({7, 7, 10, 10}).line({{3, 13}, {3, 3}, {13, 3}}).path();
    case Glyph::Paste:
        sketch.line({{7, 4}, {4, 4}, {4, 18}, {16, 18}, {16, 4}, {13, 4}});
        return sketch.box({7, 2, 6, 4}, 1).path();
    case Glyph::Pencil:
        sketch.line({{3, 17}, {4, 12.5}, {13.5, 3}, {17, 6.5}, {7.5, 16}, {3, 17}});
        return sketch.line({{11.5, 5}, {15, 8.5}}).path();
    case Glyph::Eraser:
        sketch.line({{17, 17}, {6, 17}, {2.5, 13}, {12, 3}, {17.5, 8.5}, {9.5, 17}});
        return sketch.line({{7, 8.5}, {12.5, 13.5}}).path();
    case Glyph::Line:
        return sketch.arc({4, 16}, 1.6).arc({16, 4}, 1.6).line({{5.5, 14.5}, {14.5, 5.5}}).path();
    case Glyph::Rectangle:
        return sketch.box({3, 4.5, 14, 11}).path();
    case Glyph::Fill:
        sketch.line({{6, 2}, {14.5, 10.5}, {8.5, 16.5}, {2.5, 10.5}, {8.5, 4.5}});
        return sketch.line({{2.5, 10.5}, {14.5, 10.5}}).arc({16.5, 15.5}, 1.3).path();
    case Glyph::Pipette:
        sketch.line({{11, 6}, {4, 13}, {3, 17}, {7, 16}, {14, 9}}).line({{9.5, 4.5}, {15.5, 10.5}});
        return sketch.arc({14.5, 5.5}, 2.4, -60, 210).path();
    case Glyph::Select:
        sketch.line({{8.5, 3}, {11.5, 3}}).line({{8.5, 17}, {11.5, 17}});
        sketch.line({{3, 8.5}, {3, 11.5}}).line({{17, 8.5}, {17, 11.5}});
        sketch.line({{3, 5}, {3, 3}, {5, 3}}).line({{15, 3}, {17, 3}, {17, 5}});
        return sketch.line({{17, 15}, {17, 17}, {15, 17}}).line({{5, 17}, {3, 17}, {3, 15}}).path();
    case Glyph::Stamp:
        sketch.arc({10, 5}, 2.8).line({{10, 8}, {10, 11}}).box({4, 11, 12, 3.5}, 1);
        return sketch.line({{4, 17.5}, {16, 17.5}}).path();
    case Glyph::FlipSides:
        sketch.line({{3, 10}, {17, 10}}).line({{6.5, 6.5}, {3, 10}, {6.5, 13.5}});
        return sketch.line({{13.5, 6.5}, {17, 10}, {13.5, 13.5}}).path();
    case Glyph::FlipTop:
        return topForLeft.map(pathOf(Glyph::FlipSides));
    case Glyph::QuarterTurn:
        sketch.box({3, 10, 7, 7}, 1).arc({8, 12}, 8, 100, -100);
        return sketch.line({{13, 9.5}, {16, 12.5}, {18.5, 9}}).path();
    case Glyph::Resize:
        sketch.line({{9, 3}, {3, 3}, {3, 17}, {17, 17}, {17, 11}}).line({{9, 11}, {17, 3}});
        return sketch.line({{12.5, 3}, {17, 3}, {17, 7.5}}).path();
    case Glyph::MirrorSides:
        sketch.line({{10, 2}, {10, 18}}).line({{2, 6}, {6.5, 10}, {2, 14}, {2, 6}});
        return sketch.line({{18, 6}, {13.5, 10}, {18, 14}, {18, 6}}).path();
    case Glyph::MirrorTop:
        return topForLeft.map(pathOf(Glyph::MirrorSides));
    case Glyph::HalfTurn:
        sketch.arc({10, 10}, 0.8).line({{3, 9}, {3, 3}, {9, 3}, {3, 9}});
        return sketch.line({{17, 11}, {17, 17}, {11, 17}, {17, 11}}).path();
    case Glyph::ZoomIn:
        sketch.line({{9, 6.5}, {9, 11.5}});
        [[fallthrough]];
    case Glyph::ZoomOut:
        return sketch.arc({9, 9}, 6).line({{13.5, 13.5}, {17.5, 17.5}}).line({{6.5, 9}, {11.5, 9}}).path();
    case Glyph::ZoomToFit:
        sketch.line({{3, 7}, {3, 3}, {7, 3}}).line({{13, 3}, {17, 3}, {17, 7}});
        return sketch.line({{17, 13}, {17, 17}, {13, 17}}).line({{7, 17}, {3, 17}, {3, 13}}).path();
    case Glyph::ChevronUp:
        return topForBottom.map(pathOf(Glyph::ChevronDown));
    case Glyph::ChevronDown:
        return sketch.line({{6.5, 8}, {10, 11.5}, {13.5, 8}}).path();
    case Glyph::Tick:
        return sketch.line({{6, 10}, {9, 13}, {14, 7}}).path();
    case Glyph::Play:
        return sketch.line({{5, 3}, {17, 10}, {5, 17}}).path();
    case Glyph::Pause:
        return sketch.box({4, 4, 4, 12}, 0).box({12, 4, 4, 12}, 0).path();
    case Glyph::StepBack:
        return leftForRight.map(pathOf(Glyph::StepForward));
    case Glyph::StepForward:
        break;
    }
    return sketch.line({{4, 5}, {12, 10}, {4, 15}}).box({13, 5, 2, 10}, 0).path();
}

class GlyphEngine final : public QIconEngine {
public:
    explicit GlyphEngine(Glyph glyph) : m_glyph(glyph) {}

    QIconEngine* clone() const override { return new GlyphEngine(m_glyph); }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QColor color = QGuiApplication::palette().color(QPalette::Active, QPalette::WindowText);
        paintGlyph(*painter, m_glyph, QRectF(area).center(),
                   withAlpha(color, mode == QIcon::Disabled ? 77 : 255),
                   std::min(area.width(), area.height()));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        if (size.isEmpty()) // A layout can squeeze a button to nothing.
            return {};
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

private:
    Glyph m_glyph;
};

} // namespace

QIcon iconOf(Glyph glyph)
{
    return QIcon(new GlyphEngine(glyph));
}

void paintGlyph(QPainter& painter, Glyph glyph, QPointF center, const QColor& color, double size)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(center - QPointF(size, size) / 2);
    painter.scale(size / glyphSize, size / glyphSize);
    if (glyph >= Glyph::Play)
        painter.fillPath(pathOf(glyph), color);
    else
        painter.strokePath(pathOf(glyph), QPen(color, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.restore();
}

} // namespace quarters

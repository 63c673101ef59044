#include "app/ui/render/ThingArt.h"

#include "app/ui/render/Pictures.h"
#include "app/ui/render/TileArt.h"

#include <algorithm>

namespace quarters {

namespace {

void drawPixels(const Bitmap& pixels, Sketch& sketch)
{
    QPainterPath lit;
    for (int y = 0; y < pixels.height; ++y) {
        for (int x = 0; x < pixels.width; ++x) {
            if (pixels.isLit(x, y))
                lit.addRect(x, y, 1, 1);
        }
    }
    const qreal side = 94.0 / std::max(pixels.width, pixels.height);
    QTransform centred = QTransform::fromTranslate(50, 50).scale(side, side);
    sketch.shape(centred.translate(-pixels.width / 2.0, -pixels.height / 2.0).map(lit.simplified()));
}

/// A saw's blade behind the picture says "deadly" whatever the picture and its colour are.
void drawBlade(QPainter& painter, const Theme& theme)
{
    const QColor red = theme.fill(Color::Red);
    Sketch(painter, red, red).star({50, 50}, 12, 47, 35);
    Sketch(painter, blend(red, theme.field, 0.75F), Qt::transparent).disc({50, 50}, 35);
    painter.translate(14, 14);
    painter.scale(0.72, 0.72);
}

} // namespace

QImage bakeThing(const ThingLook& thing, ThingFigure::State state, QSize size, const Theme& theme,
                 bool isCalm)
{
    QImage image = blankImage(size);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(size.width() / 100.0, size.height() / 100.0);
    const QTransform whole = painter.transform();
    const QRectF square(0, 0, 100, 100);
    if (thing.isDeadly)
        drawBlade(painter, theme);

    // Ink is dark on a light ground, where it would swallow a picture's black eyes.
    const QColor main = thing.color == Color::Ink ? QColor(0xeef2f8) : theme.fill(thing.color);
    Sketch sketch(painter, main, blend(main, Qt::black, 0.62F));
    if (thing.picture == Picture::Pixels)
        drawPixels(thing.pixels, sketch);
    else
        drawPicture(thing.picture, sketch);

    painter.setTransform(whole);
    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    if (state == ThingFigure::State::Hit)
        painter.fillRect(square, withAlpha(theme.color(Color::Ink), isCalm ? 45 : 200));
    if (state == ThingFigure::State::Warning) {
        painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
        painter.fillRect(square, withAlpha(Qt::black, 90));
        painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
        painter.setPen(QPen(theme.color(Color::Red), 7, Qt::DotLine));
        painter.drawRoundedRect(square.adjusted(4, 4, -4, -4), 12, 12);
    }
    return image;
}

QImage bakeHitsBar(int left, int hits, QSize size, const Theme& theme)
{
    constexpr int mostSegments = 8;
    QImage image = blankImage(size);
    QPainter painter(&image);
    painter.fillRect(image.rect(), theme.field);
    const QRect inside = image.rect().adjusted(1, 1, -1, -1);
    painter.fillRect(inside, theme.border);
    const QColor color = theme.color(3 * left <= hits ? Color::Red : Color::Ink);
    painter.fillRect(
        QRect(inside.topLeft(), QSize(std::max(1, inside.width() * left / hits), inside.height())), color);
    for (int hit = 1; hit < hits && hits <= mostSegments; ++hit)
        painter.fillRect(inside.x() + inside.width() * hit / hits, 0, 1, size.height(), theme.field);
    return image;
}

} // namespace quarters

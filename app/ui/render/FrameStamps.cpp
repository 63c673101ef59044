#include "app/ui/render/FrameStamps.h"

#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Zoom.h"

#include <algorithm>
#include <ranges>

namespace quarters {

namespace {

constexpr int leastLabelHeight = 8; ///< A lower label could not be read.

/// Adds the stamp again on the far side of each edge of the field that it crosses.
void addWrapped(const Stamp& stamp, const QRect& field, std::vector<Stamp>& stamps)
{
    if (field.contains(stamp.rect))
        return;
    for (const int dx : {0, -field.width(), field.width()}) {
        for (const int dy : {0, -field.height(), field.height()}) {
            if ((dx != 0 || dy != 0) && field.intersects(stamp.rect.translated(dx, dy)))
                stamps.emplace_back(stamp).rect.translate(dx, dy);
        }
    }
}

void addSigns(const Frame& frame, const Projection& projection, Art& art, std::vector<Stamp>& stamps)
{
    for (const LooseTile& sign : frame.signs) {
        const QRect cell = projection.map(sign.area);
        // A sign grows by at most a cell on each side, and is translucent so that its neighbours stay
        // visible.
        const int margin = std::min(cell.width(), (projection.pixels(14) - cell.width()) / 2);
        if (margin < projection.pixels(2))
            continue;
        stamps.push_back(art.tile(sign.tile, cell.adjusted(-margin, -margin, margin, margin)));
        stamps.back().opacity = opaque * 3 / 4;
    }
}

QRect placeOfThing(const ThingFigure& thing, const Projection& projection)
{
    // Rounding each edge by itself would make a moving thing grow and shrink by a pixel.
    const QSize size
        = (QSizeF(thing.area.width, thing.area.height) * projection.scale).toSize().expandedTo({1, 1});
    const QPoint shift(thing.shift.x * size.width(), thing.shift.y * size.height());
    return {projection.map(Point{thing.area.x, thing.area.y}) + shift / 100.0, size};
}

/// The board is painted first, so its tiles are stamped again over a thing that lies under them.
void addTilesOver(const Rect& area, const Frame& frame, const Projection& projection, Art& art,
                  std::vector<Stamp>& stamps)
{
    const TileBoard& board = frame.board;
    if (board.cellSize() == 0)
        return;
    const Cell corner{(area.x - board.area().x) / board.cellSize(),
                      (area.y - board.area().y) / board.cellSize()};
    const int side = area.width / board.cellSize();
    for (int y = std::max(0, corner.y); y < std::min(board.rows(), corner.y + side); ++y) {
        for (int x = std::max(0, corner.x); x < std::min(board.columns(), corner.x + side); ++x) {
            if (const QRect cell = projection.map(board.areaOf({x, y}));
                board.at({x, y}).shape != TileShape::Empty && !cell.isEmpty())
                stamps.push_back(art.tile(board.at({x, y}), cell));
        }
    }
}

/// A crowd of things that take two hits shows no bars until they are hit.
bool showsHitsLeft(const ThingFigure& thing)
{
    return thing.hits > 2 || thing.hitsLeft < thing.hits;
}

void addThings(const Frame& frame, const Projection& projection, Art& art, std::vector<Stamp>& stamps)
{
    const QRect field = projection.map(Rect{0, 0, frame.width, frame.height});
    const auto add = [&](const ThingFigure& thing) {
        Stamp stamp = art.thing(thing.look, thing.state, placeOfThing(thing, projection));
        stamp.opacity = thing.opacity;
        stamps.push_back(stamp);
        if (frame.wraps)
            addWrapped(stamp, field, stamps);
    };
    auto flat = frame.things | std::views::filter(&ThingFigure::liesFlat);
    std::ranges::for_each(flat, add);
    for (const ThingFigure& thing : flat)
        addTilesOver(thing.area, frame, projection, art, stamps);
    for (const ThingFigure& thing : frame.things) {
        if (!thing.liesFlat)
            add(thing);
    }
    for (const ThingFigure& thing : frame.things | std::views::filter(showsHitsLeft)) {
        QRect bar = placeOfThing(thing, projection);
        bar.setHeight(std::clamp(bar.height() / 10, projection.pixels(4), projection.pixels(10)));
        stamps.push_back(art.hitsBar(thing.hitsLeft, thing.hits, bar));
    }
}

void addReadout(const Readout& readout, const QRect& area, const QRect& covered, Art& art,
                std::vector<Stamp>& stamps)
{
    const QRect top(area.topLeft(), QSize(area.width(), area.height() / 3));
    const QRect rest = area.adjusted(0, top.height(), 0, 0);
    const Stamp caption
        = art.text(translated(readout.caption).toUpper(), top, Color::Muted, Label::Align::Center);
    const Stamp value = art.text(translated(readout.value), rest, readout.color, Label::Align::Center);
    if (!covered.intersects(caption.rect | value.rect))
        stamps.insert(stamps.end(), {caption, value});
}

QRect movedClearOf(const QRect& stack, const QRect& covered, int width)
{
    if (!stack.intersects(covered))
        return stack;
    constexpr int overhang = 2; // A text may reach this far beyond its area.
    QRect moved = stack;
    if (stack.center().x() < covered.center().x())
        moved.moveRight(covered.left() - 1 - overhang);
    else
        moved.moveLeft(covered.right() + 1 + overhang);
    return moved.left() >= 0 && moved.right() < width ? moved : stack;
}

} // namespace

std::vector<Stamp> figureStamps(const Frame& frame, const Projection& projection, Art& art)
{
    std::vector<Stamp> stamps;
    stamps.reserve(frame.things.size() + frame.tiles.size() + frame.sprites.size() + frame.outlines.size());
    addSigns(frame, projection, art, stamps);
    addThings(frame, projection, art, stamps);
    for (const LooseTile& loose : frame.tiles) {
        const QRect area = projection.map(loose.area);
        const QPoint shift(loose.shift.x * area.width(), loose.shift.y * area.height());
        stamps.push_back(art.tile(loose.tile, area.translated(shift / 100.0)));
    }
    for (const Sprite& sprite : frame.sprites)
        stamps.push_back(art.sprite(sprite, projection));
    const QRect field = projection.map(Rect{0, 0, frame.width, frame.height});
    constexpr std::size_t mostThatGlow = 600; // More would fill the field with light, and hide each other.
    for (const Outline& outline : frame.outlines) {
        const Stamp stamp = art.outline(outline, projection, frame.outlines.size() <= mostThatGlow);
        stamps.push_back(stamp);
        if (frame.wraps)
            addWrapped(stamp, field, stamps);
    }
    return stamps;
}

std::vector<Stamp> labelStamps(const Frame& frame, const Projection& projection, const QRect& covered,
                               bool showsCountIn, Art& art)
{
    std::vector<Stamp> stamps;
    for (const Label& label : frame.labels) {
        const QRect area = projection.map(label.area);
        if (area.height() < projection.pixels(leastLabelHeight) || (label.isCountIn && !showsCountIn))
            continue;
        const bool isOverTiles = projection.map(frame.board.area()).contains(area.center());
        stamps.push_back(art.text(translated(label.text), area, label.color, label.align, isOverTiles));
        stamps.back().opacity = label.opacity;
    }
    std::erase_if(stamps, [&](const Stamp& stamp) { return covered.intersects(stamp.rect); });
    return stamps;
}

std::vector<Stamp> readoutStamps(const Frame& frame, const Projection& projection, int width,
                                 const QRect& covered, Art& art)
{
    std::vector<Stamp> stamps;
    const int count = static_cast<int>(frame.readouts.size());
    if (count == 0)
        return stamps;

    QRect place = projection.map(frame.readoutArea);
    QPoint step;
    if (frame.readoutArea.isEmpty()) {
        const int gap = projection.pixels(10);
        step.setX(std::min(width / count, projection.pixels(zoomed(150))));
        place = QRect((width - count * step.x() + gap) / 2,
                      projection.origin.y() - projection.pixels(zoomed(readoutRowHeight)), step.x() - gap,
                      projection.pixels(zoomed(readoutRowHeight - 10)));
    } else {
        place = movedClearOf(place, covered, width);
        const int readableStep = projection.pixels(zoomed(readoutRowHeight));
        step.setY(std::min(place.height() / count, std::max(place.width() / 2, readableStep)));
        place.setHeight(step.y() * 5 / 6);
    }
    for (const Readout& readout : frame.readouts) {
        addReadout(readout, place, covered, art, stamps);
        place.translate(step);
    }
    return stamps;
}

} // namespace quarters

#include "app/ui/render/Backdrops.h"

#include "editor/shared/widgets/Colors.h"

namespace quarters::backdrops {

namespace {

QColor dimLights(const Landscape& view)
{
    return blend(view.colors().base, view.colors().lights, 0.55F);
}

void sunOrMoon(Landscape& view, QPointF center, qreal radius)
{
    view.glow(center, 3.5 * radius, view.colors().lights);
    view.lights.disc(center, radius);
}

void cloud(Sketch& layer, QPointF center)
{
    layer.box({center.x() - 8, center.y(), 16, 4}, 2);
    layer.disc(center + QPointF(-2, 0), 3.4);
    layer.disc(center + QPointF(2.6, 0.8), 2.6);
}

void roundTree(Sketch& layer, QPointF foot, qreal size)
{
    layer.box({foot.x() - size / 12, foot.y() - size, size / 6, size + 4}, 0);
    layer.disc(foot - QPointF(0, 1.25 * size), size / 2);
    for (const qreal side : {-1, 1})
        layer.disc(foot - QPointF(side * size / 3, 0.9 * size), size / 2.8);
}

/// A house that reaches to the bottom. Some of its windows are lit.
void building(Landscape& view, Sketch& layer, QPointF topLeft, int width, int percentLit)
{
    layer.box({topLeft, QSizeF(width, 102 - topLeft.y())}, 0);
    for (int y = 3; topLeft.y() + y < 96; y += 4) {
        for (int x = 2; x < width - 2; x += 3) {
            if (view.between(0, 99) < percentLit)
                view.lights.box({topLeft + QPointF(x, y), QSizeF(1.1, 1.7)}, 0);
        }
    }
}

void battlements(Sketch& layer, const QRectF& wall)
{
    layer.box(wall, 0);
    for (int x = 0; x < wall.width() - 1; x += 4)
        layer.box({wall.left() + x, wall.top() - 2, 2, 2.5}, 0);
}

} // namespace

void meadow(Landscape& view)
{
    sunOrMoon(view, {view.across(90), 24}, 5);
    view.scatter(3, 16, 48, [&](QPointF place) { cloud(view.far, place); });
    view.hills(view.far, 68, 7, 90);
    view.hills(view.near, 85, 5, 120);
    view.inRow(38, [&](qreal x) { roundTree(view.near, {x, 87}, view.between(9, 14)); });
}

void garden(Landscape& view)
{
    view.inRow(17, [&](qreal x) { roundTree(view.far, {x, 86}, view.between(20, 36)); });
    view.hills(view.far, 82, 1.5, 14);
    view.inRow(7, [&](qreal x) { view.near.disc({x, 97}, view.between(6, 10)); });
    view.scatter(16, 91, 98, [&](QPointF place) { view.lights.star(place, 5, 1, 0.55); });
    view.scatter(7, 25, 80, [&](QPointF place) { view.glow(place, 1.6, view.colors().lights); });
}

void desert(Landscape& view)
{
    sunOrMoon(view, {view.across(10), 48}, 9);
    for (const auto& [percent, size] : {std::pair(84, 24.0), {96, 15.0}, {22, 11.0}}) {
        const qreal x = view.across(percent);
        view.far.polygon({{x - 1.2 * size, 78}, {x, 76 - size}, {x + 1.2 * size, 78}});
    }
    view.hills(view.far, 75, 2.5, 70);
    view.hills(view.near, 88, 4, 100);
    view.inRow(52, [&](qreal x) {
        view.near.line({{x + 6, 92}, {x + 6, 73}}, 2.2);
        view.near.line({{x + 2.5, 77}, {x + 2.5, 82}, {x + 9.5, 82}, {x + 9.5, 79}}, 1.6);
    });
}

void sea(Landscape& view)
{
    view.inRow(45, [&](qreal x) { view.glow({x, 28}, 26, view.colors().sky); });
    view.scatter(6, 20, 68, [&](QPointF place) {
        view.far.oval({place, QSizeF(5, 2.4)});
        view.far.polygon({place + QPointF(4.4, 1.2), place + QPointF(7, -0.2), place + QPointF(7, 2.6)});
    });
    view.hills(view.far, 84, 5, 60);
    view.inRow(9, [&](qreal x) {
        const qreal height = view.between(12, 38);
        QPainterPath weed({x, 100});
        weed.cubicTo(x - 6, 100 - height / 3, x + 6, 100 - height / 1.5, x, 100 - height);
        view.near.curve(weed, 1.2);
    });
    view.hills(view.near, 95, 2, 40);
    view.scatter(9, 12, 80, [&](QPointF place) { view.lights.ring(place, view.between(3, 8) / 10, 0.15); });
}

void ice(Landscape& view)
{
    view.inRow(16, [&](qreal x) { view.glow({x, view.between(26, 36)}, 18, dimLights(view)); });
    view.peaks(view.far, 78, 32, 30);
    view.hills(view.near, 91, 2.5, 80);
    view.inRow(15, [&](qreal x) {
        const qreal top = view.between(72, 84);
        for (const qreal tier : {0, 1, 2}) {
            const qreal y = top + 4.5 * tier;
            view.near.polygon({{x, y}, {x + 3 + tier, y + 8}, {x - 3 - tier, y + 8}});
        }
        view.near.line({{x, top + 10}, {x, 96}}, 1);
    });
    view.stars(30, 88);
}

void cave(Landscape& view)
{
    view.peaks(view.far, 0, -34, 11);
    view.peaks(view.far, 92, 34, 14);
    view.peaks(view.near, 99, 20, 9);
    view.scatter(5, 84, 98, [&](QPointF foot) {
        view.glow(foot - QPointF(0, 2), 7, view.colors().lights);
        for (const qreal lean : {-2.2, 0.0, 2.0}) {
            const QPointF tip = foot + QPointF(lean, qAbs(lean) - 5.5);
            view.lights.polygon({foot, tip + QPointF(-0.8, 1.2), tip, tip + QPointF(0.8, 1.2)});
        }
    });
}

void volcano(Landscape& view)
{
    for (const auto& [percent, y] : {std::pair(88, 44.0), {9, 60.0}}) {
        const qreal x = view.across(percent);
        view.glow({x, y}, 26, view.colors().lights);
        view.far.polygon({{x - 44, 100}, {x - 6, y}, {x, y + 2}, {x + 6, y}, {x + 44, 100}});
        view.lights.line({{x, y + 2.5}, {x - 2, y + 10}, {x + 1.5, y + 17}, {x - 3, y + 27}}, 0.8);
    }
    view.peaks(view.near, 95, 13, 15);
    view.hills(view.lights, 98.5, 0.8, 22);
    view.stars(18, 80);
}

void castle(Landscape& view)
{
    view.stars(22, 55);
    sunOrMoon(view, {view.across(9), 24}, 4.5);
    view.inRow(27, [&](qreal x) {
        const qreal top = view.between(44, 66);
        view.far.box({x, top, 8, 102 - top}, 0);
        view.far.polygon({{x - 1.5, top + 0.3}, {x + 4, top - 13}, {x + 9.5, top + 0.3}});
        view.lights.box({x + 3.3, top + 4, 1.4, 3}, 0.7);
    });
    battlements(view.near, {0, 88, view.across(100) + 2, 14});
    view.inRow(43, [&](qreal x) { battlements(view.near, {x + 8, 73, 10, 28}); });
}

void factory(Landscape& view)
{
    view.inRow(24, [&](qreal x) {
        const qreal top = view.between(36, 58);
        view.far.polygon({{x + 0.6, top}, {x + 3.4, top}, {x + 4.4, 100}, {x - 0.4, 100}});
        for (const qreal puff : {1, 2, 3})
            view.glow({x + 2 + puff * puff, top - 6 * puff}, 3 + 2 * puff, view.colors().far);
    });
    view.inRow(9, [&](qreal x) { view.far.polygon({{x - 7, 101}, {x - 7, 78}, {x + 6, 70}, {x + 6, 101}}); });
    view.inRow(46, [&](qreal x) {
        const qreal radius = view.between(8, 12);
        view.near.star({x, 92}, 12, radius + 2.6, radius - 1);
        view.far.disc({x, 92}, radius / 2.5);
        building(view, view.near, {x + 16, view.between(80, 88)}, 19, 30);
    });
}

void city(Landscape& view)
{
    view.stars(14, 40);
    sunOrMoon(view, {view.across(91), 22}, 4);
    view.inRow(11, [&](qreal x) { building(view, view.far, {x - 4, view.between(42, 70)}, 9, 10); });
    view.inRow(17, [&](qreal x) { building(view, view.near, {x - 6, view.between(70, 90)}, 12, 25); });
}

void space(Landscape& view)
{
    view.stars(60);
    const QPointF ringed(view.across(9), 30);
    view.near.disc(ringed, 6);
    QPainterPath ring;
    ring.addEllipse(ringed, 12, 2.4);
    view.near.curve(ring, 0.8);
    const QPointF large(view.across(92), 104);
    view.glow(large, 52, view.colors().near);
    view.far.disc(large, 34);
    for (const auto& [offset, radius] :
         {std::pair(QPointF(-14, -18), 5.0), {{4, -25}, 3.0}, {{-24, -8}, 2.5}})
        view.near.disc(large + offset, radius);
}

void nebula(Landscape& view)
{
    view.scatter(5, 34, 95,
                 [&](QPointF place) { view.glow(place, view.between(22, 34), view.colors().near); });
    view.scatter(2, 30, 85, [&](QPointF place) { view.glow(place, view.between(14, 26), dimLights(view)); });
    view.stars(50);
    view.scatter(3, 12, 92, [&](QPointF place) { view.lights.star(place, 4, 1.3, 0.25); });
}

} // namespace quarters::backdrops

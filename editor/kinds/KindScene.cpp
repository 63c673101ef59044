#include "editor/kinds/KindScene.h"

#include <QLineF>
#include <QRectF>

#include <algorithm>
#include <cmath>

namespace quarters {

namespace {

double wrappedInto(double value, double length)
{
    return value - length * std::floor(value / length);
}

/// Goes back and forth between 0 and the length.
double foldedInto(double value, double length)
{
    return length - std::abs(wrappedInto(value, 2 * length) - length);
}

/// The point that far along the edge of a rectangle, clockwise from its top left.
QPointF alongEdge(const QRectF& loop, double distance)
{
    const double way = wrappedInto(distance, 2 * (loop.width() + loop.height()));
    const auto leg = [way](double from, double length) { return std::clamp(way - from, 0.0, length); };
    const double half = loop.width() + loop.height();
    return loop.topLeft()
        + QPointF(leg(0, loop.width()) - leg(half, loop.width()),
                  leg(loop.width(), loop.height()) - leg(half + loop.width(), loop.height()));
}

/// The room is where the thing's middle can be.
QPointF placeInScene(const logic::Kind& kind, const QRectF& room, QPointF player, double seconds)
{
    constexpr double marchSpeed = 1.5;
    const double distance = seconds * kind.speed / 100;
    const Cell heading = logic::headings[kind.heading];
    const QPointF moved = room.center() - room.topLeft() + distance * QPointF(heading.x, heading.y);
    switch (kind.motion) {
    case logic::Motion::Drift:
        return room.topLeft()
            + QPointF(wrappedInto(moved.x(), room.width()), wrappedInto(moved.y(), room.height()));
    case logic::Motion::Bounce:
        return room.topLeft()
            + QPointF(foldedInto(moved.x(), room.width()), foldedInto(moved.y(), room.height()));
    case logic::Motion::Track:
        return alongEdge(room, distance);
    case logic::Motion::Chase: {
        const QLineF way(room.topRight(), player);
        return way.pointAt(wrappedInto(distance, way.length()) / way.length());
    }
    case logic::Motion::March:
        return {room.left() + foldedInto(std::floor(2 * seconds * marchSpeed) / 2, room.width()), room.top()};
    case logic::Motion::Still:
        break;
    }
    return room.center();
}

} // namespace

KindScene KindScene::of(const logic::Kind& kind, double aspect, double seconds)
{
    const double rows = kind.size + (isLively(kind) ? 2 : 0.6);
    KindScene scene{.board = {rows * aspect, rows}};
    const double margin = kind.size / 2.0;
    const QRectF room = QRectF({}, scene.board).adjusted(margin, margin, -margin, -margin);
    const QPointF player(0.6, rows - 0.6);
    if (kind.firesEveryMs > 0 || kind.motion == logic::Motion::Chase)
        scene.player = player;
    for (int step = 0; kind.motion == logic::Motion::Track && step < 2 * (room.width() + room.height());
         ++step)
        scene.track.push_back(alongEdge(room, step));

    constexpr double pauseSeconds = 0.7;
    const double life = kind.lastsMs / 1000.0;
    const double age = life > 0 ? wrappedInto(seconds, life + pauseSeconds) : seconds;
    if (life > 0 && age > life)
        return scene;
    scene.thing = placeInScene(kind, room, player, age);

    constexpr int mostShots = 12;
    constexpr double flightSeconds = 0.8;
    const double interval = kind.firesEveryMs / 1000.0;
    for (int shot = 0; interval > 0 && shot < mostShots; ++shot) {
        if (const double flown = wrappedInto(age, interval) + shot * interval;
            flown < std::min(flightSeconds, age)) {
            const QLineF way(placeInScene(kind, room, player, age - flown), player);
            scene.shots.push_back(way.pointAt(flown / flightSeconds));
        }
    }

    constexpr int rings = 3;
    const double ringsASecond = std::copysign(std::sqrt(std::abs(kind.pull)) / 30, kind.pull);
    for (int ring = 0; kind.pull != 0 && ring < rings; ++ring)
        scene.pullRings.push_back(margin + 2 * wrappedInto(1.0 * ring / rings - age * ringsASecond, 1));
    return scene;
}

bool KindScene::isLively(const logic::Kind& kind)
{
    return kind.motion != logic::Motion::Still || kind.firesEveryMs > 0 || kind.pull != 0 || kind.lastsMs > 0;
}

} // namespace quarters

#include "app/ui/render/CellPatterns.h"

namespace quarters::patterns {

namespace {

using enum Sketch::Tone;

QPointF spotIn(Random& random, int margin = 25)
{
    const int x = random.between(margin, 100 - margin);
    return QPoint(x, random.between(margin, 100 - margin));
}

bool oneIn(int chances, Random& random)
{
    return random.below(chances) == 0;
}

} // namespace

void grass(Sketch& cell, Random& random)
{
    if (!oneIn(4, random))
        return;
    const QPointF foot = spotIn(random, 35);
    for (const qreal lean : {-16, 0, 16})
        cell.line({foot + QPointF(lean / 3, 10), foot + QPointF(lean, qAbs(lean) / 2 - 20)}, 6);
}

void flowers(Sketch& cell, Random& random)
{
    if (oneIn(9, random))
        cell.star(spotIn(random), 6, 17, 9);
    else if (oneIn(2, random))
        grass(cell, random);
}

void ripples(Sketch& cell, Random& random)
{
    if (!oneIn(4, random))
        return;
    const qreal y = random.between(25, 55);
    for (const qreal below : {0, 20}) {
        QPainterPath ripple({10 + below, y + below});
        ripple.cubicTo(35, y + below - 16, 55, y + below + 14, 85, y + below - 4);
        cell.curve(ripple, 5);
    }
}

void bubbles(Sketch& cell, Random& random)
{
    if (!oneIn(8, random))
        return;
    const QPointF place = spotIn(random, 35);
    cell.ring(place, 11, 4);
    cell.ring(place + QPointF(18, -20), 6, 4);
}

void snow(Sketch& cell, Random& random)
{
    if (oneIn(12, random))
        cell.star(spotIn(random), 6, 18, 4);
    else if (oneIn(5, random))
        cell.line({{25, 70}, {65, 30}}, 3);
}

void pebbles(Sketch& cell, Random& random)
{
    if (!oneIn(5, random))
        return;
    const QPointF place = spotIn(random, 35);
    cell.oval({place - QPointF(20, 8), QSizeF(24, 16)});
    cell.oval({place + QPointF(8, 8), QSizeF(13, 9)});
}

void cracks(Sketch& cell, Random& random)
{
    if (!oneIn(4, random))
        return;
    const QPointF fork = spotIn(random, 35);
    for (const QPointF end : {QPointF(4, 30), QPointF(92, 18), QPointF(62, 96)})
        cell.line({fork, (fork + end) / 2 + spotIn(random, 40) - QPointF(50, 50), end}, 4);
}

void flagstones(Sketch& cell, Random& random)
{
    if (oneIn(9, random))
        cell.line({{8, 62}, {30, 66}, {38, 92}}, 4);
    else if (oneIn(5, random))
        cell.box({12, 12, 80, 80}, 10, Faint);
}

void treads(Sketch& cell, Random& random)
{
    if (!oneIn(6, random))
        return;
    for (const qreal y : {30, 50, 70})
        cell.line({{26, y}, {76, y}}, 7);
}

void paving(Sketch& cell, Random& random)
{
    if (!oneIn(5, random))
        return;
    for (const QPointF corner : {QPointF(10, 10), QPointF(55, 55)})
        cell.box({corner, QSizeF(38, 38)}, 4, Faint);
}

void stardust(Sketch& cell, Random& random)
{
    if (oneIn(16, random))
        cell.star(spotIn(random), 4, 18, 5);
    else if (oneIn(3, random))
        cell.disc(spotIn(random, 10), 4);
}

void planks(Sketch& cell, Random& random)
{
    for (const qreal y : {0, 33, 66}) {
        cell.box({0, y + 29, 100, 5}, 0, Dark);
        const qreal x = random.between(8, 55);
        cell.line({{x, y + 14}, {x + 30, y + 14}}, 4, Light);
    }
}

void hedge(Sketch& cell, Random& random)
{
    for (const Sketch::Tone tone : {Dark, Dark, Dark, Dark, Main, Main, Light, Light, Light})
        cell.oval({spotIn(random, 18) - QPointF(14, 10), tone == Light ? QSizeF(16, 11) : QSizeF(30, 24)},
                  tone);
}

void bricks(Sketch& cell, Random& random)
{
    cell.box({0, 45, 100, 6}, 0, Dark);
    cell.box({0, 94, 100, 6}, 0, Dark);
    cell.box({22, 0, 6, 45}, 0, Dark);
    cell.box({72, 51, 6, 43}, 0, Dark);
    if (oneIn(2, random))
        cell.line({{38, 14}, {62, 14}}, 6, Light);
    else
        cell.line({{14, 64}, {40, 64}}, 6, Light);
}

void pores(Sketch& cell, Random& random)
{
    for (const Sketch::Tone tone : {Dark, Dark, Dark, Light, Light})
        cell.ring(spotIn(random, 18), tone == Dark ? 10 : 5, 5, tone);
}

void glints(Sketch& cell, Random& random)
{
    const qreal shift = random.between(0, 30);
    cell.line({{16, 44 + shift}, {44 + shift, 16}}, 9, Light);
    cell.line({{34, 56 + shift}, {56 + shift, 34}}, 4, Light);
}

void boulders(Sketch& cell, Random& random)
{
    const QPointF joint = spotIn(random, 32);
    cell.line({{0, 40}, joint, {100, 40}}, 6, Dark);
    cell.line({{55, 0}, joint, {55, 100}}, 6, Dark);
    cell.line({{14, 22}, {30, 16}}, 6, Light);
}

void plates(Sketch& cell, Random& random)
{
    cell.line({{3, 97}, {97, 97}, {97, 3}}, 5, Dark);
    cell.around(4, [&] { cell.disc({20, 20}, 5, Light); });
    if (oneIn(3, random)) {
        for (const qreal y : {40, 52, 64})
            cell.line({{34, y}, {66, y}}, 6, Dark);
    }
}

void windows(Sketch& cell, Random& random)
{
    cell.around(4, [&] { cell.box({17, 17, 24, 24}, 2, oneIn(3, random) ? Light : Dark); });
}

void facets(Sketch& cell, Random& random)
{
    const QPointF tip = spotIn(random, 35);
    cell.polygon({{0, 0}, {100, 0}, tip}, oneIn(2, random) ? Light : Main);
    cell.polygon({{0, 100}, {100, 100}, tip}, Dark);
    cell.line({{0, 0}, tip, {100, 0}}, 3, Light);
}

} // namespace quarters::patterns

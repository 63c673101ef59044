#include "app/ui/render/Pictures.h"

namespace quarters {

namespace pictures {
namespace {

using enum Sketch::Tone;

/// A closed outline from its first point, through curves that are each a control point and an end.
QPainterPath rounded(const QPolygonF& points)
{
    QPainterPath path(points.front());
    for (qsizetype at = 1; at + 1 < points.size(); at += 2)
        path.quadTo(points[at], points[at + 1]);
    path.closeSubpath();
    return path;
}

void key(Sketch& s)
{
    s.line({{68, 68}, {56, 80}}, 11);
    s.line({{84, 84}, {76, 92}}, 9);
    s.line({{44, 44}, {86, 86}}, 12);
    s.ring({31, 31}, 19, 13);
    s.disc({18, 19}, 4, Light);
}

void door(Sketch& s)
{
    s.shape(rounded({{8, 97}, {8, 70}, {8, 40}, {8, 3}, {50, 3}, {92, 3}, {92, 40}, {92, 70}, {92, 97}}));
    s.mirrored([&] { s.line({{28, 14}, {28, 95}}, 4, Dark); });
    s.disc({50, 45}, 12, Black);
    s.polygon({{45, 50}, {55, 50}, {60, 76}, {40, 76}}, Black);
}

void gate(Sketch& s)
{
    for (const qreal x : {14, 38, 62, 86})
        s.polygon({{x - 6, 4}, {x + 6, 4}, {x + 6, 84}, {x, 97}, {x - 6, 84}});
    for (const qreal y : {16, 58})
        s.box({3, y, 94, 12}, 2);
}

void gem(Sketch& s)
{
    s.polygon({{26, 14}, {74, 14}, {95, 40}, {50, 92}, {5, 40}});
    s.polygon({{26, 14}, {74, 14}, {66, 40}, {34, 40}}, Light);
    s.polygon({{66, 40}, {95, 40}, {50, 92}}, Dark);
    s.polygon({{26, 14}, {34, 40}, {5, 40}}, White);
}

void crystal(Sketch& s)
{
    s.mirrored([&] { s.polygon({{6, 42}, {26, 48}, {46, 92}, {26, 92}, {8, 64}}); });
    s.polygon({{50, 4}, {68, 28}, {63, 94}, {37, 94}, {32, 28}});
    s.polygon({{50, 4}, {50, 94}, {37, 94}, {32, 28}}, Light);
}

void coin(Sketch& s)
{
    s.oval({14, 8, 72, 84});
    s.oval({25, 19, 50, 62}, Dark);
    s.oval({30, 23, 45, 57}, Light);
    s.line({{52, 36}, {52, 66}}, 9, Dark);
}

void star(Sketch& s)
{
    s.star({50, 54}, 5, 48, 22);
    s.star({50, 54}, 5, 22, 10, Light);
}

void heart(Sketch& s)
{
    s.shape(rounded({{50, 92},
                     {2, 56},
                     {6, 32},
                     {10, 11},
                     {30, 11},
                     {44, 11},
                     {50, 27},
                     {56, 11},
                     {70, 11},
                     {90, 11},
                     {94, 32},
                     {98, 56},
                     {50, 92}}));
    s.line({{20, 34}, {28, 25}}, 8, Light);
}

void crate(Sketch& s)
{
    s.box({9, 9, 82, 82}, 6);
    s.box({21, 21, 58, 58}, 1, Dark);
    s.mirrored([&] { s.line({{22, 22}, {78, 78}}, 11, Light); });
}

void target(Sketch& s)
{
    // The corners show round a crate that stands on it.
    s.box({0, 0, 100, 100}, 8, Faint);
    s.around(4, [&] { s.line({{3, 24}, {3, 3}, {24, 3}}, 6); });
    s.ring({50, 50}, 22, 7);
    s.disc({50, 50}, 7);
}

void flag(Sketch& s)
{
    s.polygon({{26, 8}, {92, 32}, {26, 58}});
    s.polygon({{26, 8}, {92, 32}, {26, 32}}, Light);
    s.line({{22, 8}, {22, 88}}, 8, Steel);
    s.box({8, 86, 36, 9}, 4, Steel);
}

void exit(Sketch& s)
{
    s.box({6, 6, 88, 88}, 14);
    s.box({17, 17, 66, 66}, 6, Black);
    s.polygon({{24, 42}, {50, 42}, {50, 26}, {78, 50}, {50, 74}, {50, 58}, {24, 58}}, White);
}

void lever(Sketch& s)
{
    s.line({{46, 72}, {70, 28}}, 9, Steel);
    s.disc({72, 23}, 16);
    s.disc({67, 18}, 5, Light);
    s.polygon({{24, 66}, {68, 66}, {84, 92}, {8, 92}});
}

void pad(Sketch& s)
{
    s.box({3, 3, 94, 94}, 16, Faint);
    s.box({20, 20, 60, 60}, 12, Faint);
    s.around(4, [&] { s.disc({16, 16}, 4); });
}

void dot(Sketch& s)
{
    s.disc({50, 50}, 10);
}

void boost(Sketch& s)
{
    s.box({3, 3, 94, 94}, 16, Faint);
    for (const qreal x : {22, 54})
        s.line({{x, 24}, {x + 24, 50}, {x, 76}}, 12);
}

void crown(Sketch& s)
{
    s.polygon({{8, 28}, {30, 52}, {50, 16}, {70, 52}, {92, 28}, {82, 84}, {18, 84}});
    s.box({17, 72, 66, 12}, 2, Dark);
    for (const QPointF tip : {QPointF(10, 26), QPointF(50, 14), QPointF(90, 26)})
        s.disc(tip, 7, Light);
}

void stone(Sketch& s)
{
    s.polygon({{26, 8}, {70, 5}, {95, 34}, {93, 80}, {72, 95}, {18, 93}, {5, 66}, {8, 28}});
    s.polygon({{26, 8}, {70, 5}, {62, 30}, {30, 38}, {8, 28}}, Light);
    s.polygon({{95, 34}, {93, 80}, {72, 95}, {18, 93}, {64, 72}}, Dark);
}

void ice(Sketch& s)
{
    s.box({4, 4, 92, 92}, 10);
    s.box({12, 12, 76, 76}, 6, Light);
    s.line({{22, 50}, {50, 22}}, 8, White);
    s.line({{28, 72}, {72, 28}}, 5, White);
}

void mine(Sketch& s)
{
    s.around(8, [&] { s.line({{50, 8}, {50, 30}}, 9, Steel); });
    s.disc({50, 50}, 31);
    s.disc({50, 50}, 15, Black);
    s.disc({50, 50}, 7, White);
}

void spikes(Sketch& s)
{
    for (const qreal x : {19, 81, 50}) {
        const qreal tip = x == 50 ? 6 : 24;
        s.polygon({{x, tip}, {x + 15, 84}, {x - 15, 84}});
        s.polygon({{x, tip}, {x, 84}, {x - 15, 84}}, Light);
    }
    s.box({3, 84, 94, 11}, 3, Steel);
}

void fire(Sketch& s)
{
    s.shape(rounded({{50, 95},
                     {0, 90},
                     {20, 32},
                     {26, 46},
                     {36, 48},
                     {32, 20},
                     {56, 4},
                     {56, 26},
                     {72, 42},
                     {78, 38},
                     {80, 28},
                     {102, 90},
                     {50, 95}}));
    s.shape(rounded({{50, 91}, {20, 82}, {52, 48}, {80, 82}, {50, 91}}), White);
}

void bomb(Sketch& s)
{
    s.line({{58, 36}, {70, 22}}, 15, Steel);
    s.disc({43, 60}, 35);
    s.line({{22, 54}, {26, 45}, {34, 39}}, 7, Light);
    s.star({82, 16}, 6, 16, 6);
    s.disc({82, 16}, 5, White);
}

void skull(Sketch& s)
{
    s.box({29, 60, 42, 34}, 8);
    s.oval({10, 6, 80, 70});
    s.mirrored([&] {
        s.disc({33, 44}, 12, Black);
        s.line({{43, 81}, {43, 93}}, 4, Black);
    });
    s.polygon({{50, 54}, {57, 68}, {43, 68}}, Black);
}

void turret(Sketch& s)
{
    s.around(4, [&] { s.box({41, 3, 18, 36}, 3, Steel); });
    s.box({20, 20, 60, 60}, 18);
    s.disc({50, 50}, 19, Black);
    s.disc({50, 50}, 9, Light);
}

void guard(Sketch& s)
{
    s.mirrored([&] { s.polygon({{6, 6}, {34, 28}, {18, 46}}, Steel); });
    s.shape(rounded({{16, 84}, {8, 14}, {50, 14}, {92, 14}, {84, 84}, {50, 104}, {16, 84}}));
    s.polygon({{22, 42}, {50, 50}, {78, 42}, {76, 62}, {57, 66}, {57, 90}, {43, 90}, {43, 66}, {24, 62}},
              Black);
    s.mirrored([&] { s.line({{31, 53}, {40, 56}}, 7, White); });
}

void ghost(Sketch& s)
{
    s.shape(rounded({{20, 44},
                     {18, 6},
                     {52, 6},
                     {84, 6},
                     {82, 44},
                     {82, 80},
                     {58, 90},
                     {34, 99},
                     {6, 88},
                     {26, 76},
                     {20, 44}}));
    s.oval({33, 26, 13, 20}, Black);
    s.oval({57, 26, 13, 20}, Black);
    s.oval({44, 54, 15, 19}, Black);
}

void diver(Sketch& s)
{
    s.polygon({{5, 8}, {36, 30}, {50, 16}, {64, 30}, {95, 8}, {84, 52}, {50, 95}, {16, 52}});
    s.polygon({{50, 16}, {64, 30}, {50, 95}, {36, 30}}, Light);
    s.mirrored([&] { s.polygon({{26, 44}, {44, 56}, {36, 64}}, Black); });
}

void drone(Sketch& s)
{
    s.mirrored([&] {
        s.line({{18, 22}, {20, 42}, {40, 52}}, 6, Steel);
        s.line({{38, 74}, {26, 90}}, 6, Steel);
        s.oval({3, 14, 34, 10}, Steel);
    });
    s.oval({22, 32, 56, 48});
    s.disc({50, 56}, 14, Black);
    s.disc({50, 56}, 6, White);
}

void boss(Sketch& s)
{
    s.mirrored([&] {
        s.polygon({{4, 4}, {36, 22}, {16, 42}}, Steel);
        s.polygon({{4, 48}, {24, 60}, {20, 95}, {8, 80}}, Steel);
    });
    s.polygon({{30, 16}, {70, 16}, {92, 42}, {80, 80}, {62, 94}, {38, 94}, {20, 80}, {8, 42}});
    s.polygon({{38, 16}, {62, 16}, {50, 44}}, Dark);
    s.box({28, 66, 44, 19}, 5, Black);
    s.mirrored([&] {
        s.polygon({{18, 36}, {45, 50}, {40, 59}, {22, 54}}, Black);
        s.disc({32, 50}, 4, White);
        s.polygon({{31, 66}, {41, 66}, {36, 81}}, White);
    });
    s.polygon({{45, 85}, {55, 85}, {50, 72}}, White);
}

void well(Sketch& s)
{
    s.disc({50, 50}, 48, Faint);
    QPainterPath arm({50, 36});
    arm.cubicTo(76, 30, 90, 56, 78, 82);
    s.around(4, [&] { s.curve(arm, 7); });
    s.disc({50, 50}, 20);
    s.disc({50, 50}, 16, Black);
}

void bolt(Sketch& s)
{
    s.polygon({{44, 4}, {76, 4}, {58, 38}, {84, 38}, {32, 96}, {44, 56}, {18, 56}});
    s.polygon({{44, 4}, {56, 4}, {33, 48}, {22, 48}}, Light);
}

void shield(Sketch& s)
{
    s.shape(rounded({{50, 5}, {68, 16}, {88, 16}, {92, 76}, {50, 95}, {8, 76}, {12, 16}, {32, 16}, {50, 5}}));
    s.shape(rounded({{50, 18}, {50, 50}, {50, 82}, {22, 68}, {23, 27}, {38, 25}, {50, 18}}), Light);
}

void spread(Sketch& s)
{
    s.mirrored([&] {
        s.line({{44, 88}, {22, 48}}, 9);
        s.polygon({{6, 20}, {36, 40}, {8, 56}});
    });
    s.line({{50, 88}, {50, 30}}, 9);
    s.polygon({{50, 4}, {66, 32}, {34, 32}});
}

void clock(Sketch& s)
{
    s.box({38, 4, 24, 12}, 3);
    s.disc({50, 56}, 39);
    s.disc({50, 56}, 30, White);
    s.line({{50, 35}, {50, 56}, {65, 65}}, 7, Black);
}

void potion(Sketch& s)
{
    s.box({39, 12, 22, 34}, 3, Steel);
    s.box({33, 5, 34, 12}, 4, Steel);
    s.disc({50, 64}, 31);
    s.disc({39, 56}, 8, Light);
    s.disc({58, 74}, 5, Light);
}

void hostage(Sketch& s)
{
    s.mirrored([&] {
        s.line({{44, 50}, {22, 44}, {14, 20}}, 10);
        s.line({{46, 68}, {34, 91}}, 11);
    });
    s.box({36, 40, 28, 34}, 8);
    s.disc({50, 22}, 17);
    s.disc({50, 23}, 12, Light);
    s.mirrored([&] { s.disc({45, 21}, 2.5, Black); });
}

void armour(Sketch& s)
{
    s.mirrored([&] { s.box({14, 76, 20, 19}, 3, Steel); });
    s.polygon({{22, 8}, {78, 8}, {95, 28}, {95, 66}, {80, 82}, {20, 82}, {5, 66}, {5, 28}});
    s.polygon({{22, 8}, {78, 8}, {90, 22}, {10, 22}}, Light);
    s.box({18, 34, 64, 20}, 5, Black);
    s.mirrored([&] {
        s.box({27, 40, 15, 8}, 2, White);
        s.disc({24, 68}, 4, Dark);
    });
}

/// In the order of Picture.
constexpr std::array all{key,    door, gate,   gem,    crystal, coin,   star,    heart, crate, target,
                         flag,   exit, lever,  pad,    dot,     boost,  crown,   stone, ice,   mine,
                         spikes, fire, bomb,   skull,  turret,  guard,  ghost,   diver, drone, boss,
                         well,   bolt, shield, spread, clock,   potion, hostage, armour};
static_assert(all.size() == namedPictures.size());

} // namespace
} // namespace pictures

void drawPicture(Picture picture, Sketch& sketch)
{
    pictures::all.at(static_cast<std::size_t>(picture))(sketch);
}

} // namespace quarters

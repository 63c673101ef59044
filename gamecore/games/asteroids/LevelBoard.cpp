#include "gamecore/games/asteroids/LevelBoard.h"

#include "gamecore/games/asteroids/Asteroid.h"
#include "gamecore/games/asteroids/Look.h"
#include "gamecore/games/asteroids/Saucer.h"
#include "gamecore/games/asteroids/Ship.h"
#include "gamecore/games/asteroids/ShipMaker.h"
#include "gamecore/games/asteroids/Vocabulary.h"

namespace quarters::asteroids {

namespace {

CellLook lookOfPlaced(const CellGrid& layer, Cell cell)
{
    const char symbol = layer.at(cell);
    const Outline outline = vocabulary().kinds[rockKind].symbols.find(symbol) != std::string::npos
        ? Asteroid::outlineOfSize(static_cast<Asteroid::Size>(symbol - '0'))
        : Saucer::largeOutline();
    constexpr int sideInRadii = 3; // A shape reaches beyond its radius, and glows.
    return {.outline = outline, .side = sideInRadii * outline.radius};
}

/// The rocks of a wave come at random places, so they are not shown.
void drawStart(const RuleValues& values, Frame& frame)
{
    const Rules rules = RuleList<Rules>::described().read(values);
    drawEmptyField(frame, rules.field());
    for (int seat = 0; seat < (rules.isCrew() ? rules.players : std::min(1, rules.players)); ++seat) {
        const ShipMaker maker(rules, Owner::under(rules, seat));
        Ship(seat, maker.landingPad(rules), rules).drawAsExpected(frame, rules);
        frame.seat(seat).color = colorOfSeat(seat);
    }
}

} // namespace

const logic::Board& levelBoard()
{
    static const logic::Board board{.vocabulary = &vocabulary(),
                                    .shape
                                    = {.widthKey = "width", .heightKey = "height", .cellSize = pixelsPerCell},
                                    .cellSizeInFrame = pixelsPerCell * unitsPerPixel,
                                    .palette = {{"3", phrase("Asteroids", "Large rock")},
                                                {"2", phrase("Asteroids", "Medium rock")},
                                                {"1", phrase("Asteroids", "Small rock")},
                                                {"U", phrase("Flyers", "Saucer")}},
                                    .lookOf = lookOfPlaced,
                                    .programOf = logic::programOf<Rules>,
                                    .drawStart = drawStart};
    return board;
}

} // namespace quarters::asteroids

#include "gamecore/games/asteroids/LevelBoard.h"

#include "gamecore/games/asteroids/Asteroid.h"
#include "gamecore/games/asteroids/Look.h"
#include "gamecore/games/asteroids/Saucer.h"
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
                                    .programOf = logic::programOf<Rules>};
    return board;
}

} // namespace quarters::asteroids

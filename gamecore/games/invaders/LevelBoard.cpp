#include "gamecore/games/invaders/LevelBoard.h"

#include "gamecore/games/invaders/Art.h"
#include "gamecore/games/invaders/Invader.h"
#include "gamecore/games/invaders/Rules.h"
#include "gamecore/games/invaders/Vocabulary.h"

namespace quarters::invaders {

namespace {

CellLook lookOfPlaced(const CellGrid& layer, Cell cell)
{
    const char symbol = layer.at(cell);
    if (symbol == vocabulary().kinds[shieldKind].symbols.front())
        return {.tile = {.color = colorOfSeat(0)}, .sprite = &art::shieldCell, .side = screen::cellSize};
    if (symbol == vocabulary().kinds[saucerKind].symbols.front())
        return {.tile = {.color = Color::Red}, .sprite = &art::saucer.front(), .side = art::saucer[0].width};
    const Point center{0, cell.y * screen::cellSize + screen::cellSize / 2};
    return Invader::placed(center, symbol, 0).look();
}

std::vector<Symbol> paletteOfField()
{
    std::vector<Symbol> palette = Invader::palette();
    std::erase_if(palette, [](const Symbol& symbol) { return symbol.characters.front() == CellGrid::solid; });
    palette.push_back({vocabulary().kinds[shieldKind].symbols, phrase("Invaders", "Shield")});
    palette.push_back({vocabulary().kinds[saucerKind].symbols, phrase("Flyers", "Saucer")});
    return palette;
}

} // namespace

const logic::Board& levelBoard()
{
    static const logic::Board board{
        .vocabulary = &vocabulary(),
        .shape
        = {.width = screenSpace.board().x, .height = screenSpace.board().y, .cellSize = screen::cellSize},
        .cellSizeInFrame = screen::cellSize,
        .palette = paletteOfField(),
        .lookOf = lookOfPlaced,
        .programOf = logic::programOf<Rules>};
    return board;
}

} // namespace quarters::invaders

#include "gamecore/games/invaders/LevelBoard.h"

#include "gamecore/games/invaders/Art.h"
#include "gamecore/games/invaders/Cannon.h"
#include "gamecore/games/invaders/CannonMaker.h"
#include "gamecore/games/invaders/Invader.h"
#include "gamecore/games/invaders/Rules.h"
#include "gamecore/games/invaders/Shield.h"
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
    palette.push_back({vocabulary().kinds[shieldKind].symbols, phrase("Invaders", "Piece of a shield")});
    palette.push_back({vocabulary().kinds[saucerKind].symbols, phrase("Flyers", "Saucer")});
    return palette;
}

void drawStart(const RuleValues& values, Frame& frame)
{
    const Rules rules = RuleList<Rules>::described().read(values);
    drawEmptyScreen(frame);
    for (int place = 0; place < rules.shields; ++place)
        Shield(place, rules.shields).draw(frame, rules);
    for (const Invader& invader : Invader::ofWave(1, rules))
        invader.draw(frame, rules);
    for (int seat = 0; seat < (rules.isCrew() ? rules.players : 1); ++seat) {
        Cannon(seat, 0, CannonMaker(seat, rules.lives).start(rules)).draw(frame, rules);
        frame.seat(seat).color = colorOfSeat(seat);
    }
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
        .programOf = logic::programOf<Rules>,
        .drawStart = drawStart};
    return board;
}

} // namespace quarters::invaders

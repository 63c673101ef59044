#include "gamecore/games/tetris/SearchTerms.h"

#include <algorithm>
#include <ranges>

namespace quarters::tetris {

static_assert(search::shapeI == static_cast<int>(Shape::I) && search::shapeT == static_cast<int>(Shape::T));

namespace {

search::Block blockOf(Shape shape, int turns)
{
    const Piece piece{shape, turns};
    search::Block block{.width = piece.right() - piece.left() + 1,
                        .middle = {1 - piece.left(), piece.bottom() - 1}};
    std::ranges::transform(piece.cells(), block.cells.begin(),
                           [&](Cell cell) { return Cell{cell.x - piece.left(), piece.bottom() - cell.y}; });
    for (const Cell cell : block.cells)
        block.columns[cell.x] |= search::Column{1} << cell.y;
    for (const Turn turn : {Turn::Clockwise, Turn::Anticlockwise}) {
        const int way = static_cast<int>(turn);
        std::ranges::transform(kicksOf(shape, turns, turn), block.kicks[way].begin(), [&](Cell shift) {
            const Piece next{shape, (turns + 1 + 2 * way) % 4, shift};
            return Cell{next.left() - piece.left(), piece.bottom() - next.bottom()};
        });
    }
    return block;
}

} // namespace

bool fitsTheSearch(const Rules& rules)
{
    return rules.width <= search::maxWidth && rules.height <= search::maxHeight
        && rules.topOut == TopOut::NoRoom;
}

search::Geometry geometryOf(const Rules& rules)
{
    search::Geometry geometry{.width = rules.width, .height = rules.height, .kicks = rules.kicks ? 5 : 1};
    for (int index = 0; index < shapeCount; ++index) {
        const auto shape = static_cast<Shape>(index);
        geometry.figures[index]
            = {{blockOf(shape, 0), blockOf(shape, 1), blockOf(shape, 2), blockOf(shape, 3)},
               distinctTurnsOf(shape),
               {(rules.width - boxSizeOf(shape)) / 2, rules.height}};
    }
    return geometry;
}

search::Stakes stakesOf(const Rules& rules)
{
    search::Stakes stakes{.backToBack = rules.backToBackAttack, .perfectClear = rules.perfectClearAttack};
    for (int lines = 1; const LineAttack& attack : rules.attacks) {
        stakes.attacks[search::Move::Plain][lines] = attack.plain;
        stakes.attacks[search::Move::Mini][lines] = attack.mini;
        stakes.attacks[search::Move::Full][lines++] = attack.spin;
    }
    for (int inARow = 0; int& lines : stakes.combos)
        lines = comboAttackOf(++inARow, rules);
    constexpr int bonus = 10 * search::attackWorth;
    stakes.lineBonus
        = rules.pieceLimit > 0 && (rules.goalLines > 0 || rules.isDig() || rules.isWonByLogic()) ? bonus : 0;
    stakes.spinBonus = rules.goalSpins > 0 ? 2 * bonus : 0;
    return stakes;
}

search::Field fieldOf(const Well& well)
{
    constexpr int rows = 30;
    search::Field field;
    std::fill(field.columns.begin() + well.width(), field.columns.end(), search::Field::solid);
    for (int up = 0; up < std::min(rows, well.height() - well.top()); ++up) {
        for (Row row = well.row(well.height() - 1 - up); row != 0; row &= row - 1)
            field.columns[std::countr_zero(row)] |= search::Column{1} << up;
    }
    return field;
}

search::Position positionOf(const Tetris& game, int previews)
{
    search::Position position{.field = fieldOf(game.well()),
                              .queue = {static_cast<int>(game.piece().shape)},
                              .held = game.held() ? static_cast<int>(*game.held()) : search::noShape,
                              .hasHold = game.rules().hold,
                              .canHoldNow = game.canHold(),
                              .combo = game.chains().clearsInARow(),
                              .backToBack = game.chains().lastWasDifficult(),
                              .garbage = game.garbage().lines()};
    for (const Shape shape : game.previews() | std::views::take(previews))
        position.queue.push_back(static_cast<int>(shape));
    if (game.rules().pieceLimit > 0)
        position.piecesLeft = game.rules().pieceLimit - static_cast<int>(game.piecesLocked());
    return position;
}

Target targetOf(search::Move move, int height)
{
    const Piece piece{static_cast<Shape>(move.shape), move.turns};
    return {piece.moved({move.x - piece.left(), height - 1 - move.y - piece.bottom()}),
            static_cast<Spin>(move.spin)};
}

} // namespace quarters::tetris

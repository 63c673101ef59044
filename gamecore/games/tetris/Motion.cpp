#include "gamecore/games/tetris/Motion.h"

#include "gamecore/games/tetris/Picture.h"

#include <algorithm>

namespace quarters::tetris {

namespace {

/// It changes every second tick, which halves the repaints.
void drawDrop(const Landing& landing, int age, bool isStillThere, const Layout& layout, Frame& frame)
{
    constexpr int steps = 3;
    constexpr int longestTrace = 6;
    const int left = steps - age / 2;
    if (left <= 0 || landing.rowsDropped == 0)
        return;
    const Piece& piece = landing.piece;
    const Color color = lockedTile(letterOf(piece.shape)).color;
    const int rows = std::min(landing.rowsDropped, longestTrace) * left / steps;
    const auto shining = [left](Color shade, int strongest) {
        return Tile{.shape = TileShape::Flash,
                    .color = shade,
                    .opacity = static_cast<std::uint8_t>(strongest * left / steps)};
    };
    const auto cells = piece.cells();
    for (const Cell cell : cells) {
        const bool isOnTop = std::ranges::count(cells, Cell{cell.x, cell.y - 1}) == 0;
        for (int above = 1; above <= rows && isOnTop; ++above)
            frame.tiles.push_back(
                {layout.areaOf({cell.x, cell.y - above}), shining(color, 110 * (rows + 1 - above) / rows)});
        if (isStillThere)
            frame.tiles.push_back({layout.areaOf(cell), shining(Color::Ink, 180)});
    }
}

/// The cleared rows burn away from the middle, and the rows above them fall, faster and faster.
void drawCollapse(const Tetris& game, int age, const Layout& layout, Frame& frame)
{
    const Well& well = game.well();
    const std::vector<int>& cleared = game.afterglow().rows;
    constexpr int ticks = 10;
    if (age >= ticks)
        return;
    for (const int y : cleared) {
        const int gone = well.width() * age / ticks / 2;
        for (int x = 0; x < well.width(); ++x) {
            if (std::abs(2 * x + 1 - well.width()) > 2 * gone)
                frame.tiles.push_back(
                    {layout.areaOf({x, y}),
                     {.shape = TileShape::Flash, .opacity = static_cast<std::uint8_t>(opaque - 15 * age)}});
        }
    }
    const int percentLeft = 100 - 100 * age * age / (ticks * ticks);
    if (!frame.showsMotion || !frame.things.empty()) // A thing may have held its row in place.
        return;
    int from = cleared.back();
    for (int y = cleared.back(); y >= std::max(0, well.top()); --y, --from) {
        while (std::ranges::count(cleared, from) > 0)
            --from;
        for (int x = 0; x < well.width(); ++x) {
            const Tile tile = stackTile(game, {x, y});
            if (tile.shape == TileShape::Empty)
                continue;
            frame.board.cover({x, y}, {});
            frame.tiles.push_back({layout.areaOf({x, y}), tile, {0, (from - y) * percentLeft}});
        }
    }
}

} // namespace

void drawMotion(const Tetris& game, const Layout& layout, Frame& frame)
{
    const Ticks age = game.ticks() - game.landing().tick;
    // The last picture stays, and a flash must not stay with it.
    if (!game.isPlaying() || age > ticksPerSecond)
        return;
    const Afterglow& glow = game.afterglow();
    const bool hasCleared = glow.tick == game.landing().tick && !glow.rows.empty();
    if (frame.showsMotion)
        drawDrop(game.landing(), static_cast<int>(age), !hasCleared, layout, frame);
    if (hasCleared)
        drawCollapse(game, static_cast<int>(age), layout, frame);
}

} // namespace quarters::tetris

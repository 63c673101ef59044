#include "gamecore/games/tetris/Picture.h"

#include "gamecore/games/tetris/Effects.h"
#include "gamecore/games/tetris/Motion.h"
#include "gamecore/games/tetris/Readouts.h"
#include "gamecore/games/tetris/Tetris.h"

namespace quarters::tetris {

namespace {

constexpr int unit = Layout::unit;
constexpr int boxWidth = 4 * unit + unit / 2;
constexpr int boxPadding = unit / 4;
constexpr int previewTile = unit * 3 / 4;
constexpr int previewSlot = unit * 9 / 4;

Tile tileOf(Shape shape, TileShape look = TileShape::Block)
{
    constexpr std::array colors{Color::Cyan, Color::Yellow, Color::Purple, Color::Green,
                                Color::Red,  Color::Blue,   Color::Orange};
    return {.shape = look, .color = colors[static_cast<std::size_t>(shape)]};
}

/// Falls to nothing in a few steps over the ticks left, so that a fade costs few repaints.
std::uint8_t fading(Ticks left, Ticks length)
{
    constexpr int steps = 5;
    return static_cast<std::uint8_t>(opaque * std::min<Ticks>(steps, (left * steps + length - 1) / length)
                                     / steps);
}

void drawWell(const Tetris& game, const Layout& layout, Frame& frame)
{
    const Well& well = game.well();
    frame.board.layOut({layout.well.x, layout.well.y}, layout.cellSize, well.width(), well.height());
    frame.panels.push_back({layout.well, Panel::Edge::Solid, Panel::Ground::Grid});

    // Each cell is set once, so that the board notes only real changes.
    const Piece& piece = game.piece();
    const Piece ghost = game.isPlaying() && game.rules().ghost ? well.landed(piece) : piece;
    const auto tileAt = [&](Cell cell) {
        const auto isIn
            = [&](const Piece& some) { return game.isPlaying() && (some.rowAt(cell.y) >> cell.x) % 2 != 0; };
        if (isIn(piece))
            return tileOf(piece.shape);
        return isIn(ghost) ? tileOf(piece.shape, TileShape::Ghost) : stackTile(game, cell);
    };
    for (int y = -Layout::rowsAbove; y < well.height(); ++y) {
        for (int x = 0; x < well.width(); ++x) {
            const Tile tile = tileAt({x, y});
            if (y >= 0)
                frame.board.set({x, y}, tile);
            else if (tile.shape != TileShape::Empty)
                frame.tiles.push_back({layout.areaOf({x, y}), tile});
        }
    }
}

void drawThings(const Tetris& game, const Layout& layout, Frame& frame)
{
    const Well& well = game.well();
    for (int y = std::max(well.top(), -Layout::rowsAbove); y < well.height(); ++y) {
        for (Cell cell{0, y}; cell.x < well.width(); ++cell.x) {
            if (well.at(cell) != Well::thing)
                continue;
            const logic::Kind& kind = game.sentences().program().kinds[well.markAt(cell).kind];
            frame.things.push_back({.look = kind.look,
                                    .area = layout.areaOf(cell),
                                    .hitsLeft = well.markAt(cell).hitsLeft,
                                    .hits = kind.hits});
        }
    }
}

void drawCentered(Shape shape, Tile tile, Point center, Frame& frame)
{
    const Form& form = Piece{shape}.form();
    const Point origin{center.x - (form.first.x + form.last.x + 1) * previewTile / 2,
                       center.y - (form.first.y + form.last.y + 1) * previewTile / 2};
    for (const Cell cell : form.cells) {
        frame.tiles.push_back(
            {{origin.x + cell.x * previewTile, origin.y + cell.y * previewTile, previewTile, previewTile},
             tile});
    }
}

/// A captioned box with room for that many pieces.
Rect drawBox(Text caption, int x, int slots, Frame& frame)
{
    const Rect box{x, Layout::sideTop, boxWidth, slots * previewSlot + 2 * boxPadding};
    frame.panels.push_back({box});
    frame.labels.push_back({std::move(caption), {x, box.y - unit, boxWidth, unit * 2 / 3}, Color::Muted});
    return box;
}

/// Gives the y below which the left side is free.
int drawHold(const Tetris& game, Frame& frame)
{
    if (!game.rules().hold)
        return Layout::sideTop;
    const Rect box = drawBox(phrase("Tetris", "Hold"), Layout::sideWidth - boxWidth, 1, frame);
    if (const std::optional<Shape> held = game.held()) {
        constexpr Tile used{.shape = TileShape::Block, .color = Color::Muted};
        drawCentered(*held, game.canHold() ? tileOf(*held) : used, box.center(), frame);
    }
    return box.y + box.height + Layout::gap;
}

/// Gives the y below which the right side is free.
int drawPreviews(const Tetris& game, const Layout& layout, Frame& frame)
{
    if (game.rules().previews == 0)
        return Layout::sideTop;
    const Rect box = drawBox(phrase("Tetris", "Next"), layout.rightSide(), game.rules().previews, frame);
    Point center{box.center().x, box.y + boxPadding + previewSlot / 2};
    for (const Shape shape : game.previews()) {
        drawCentered(shape, tileOf(shape), center, frame);
        center.y += previewSlot;
    }
    return box.y + box.height + Layout::gap;
}

Text nameOf(const Clear& clear)
{
    switch (clear.spin) {
    case Spin::Mini:
        return std::array{phrase("Tetris", "Mini T-spin"), phrase("Tetris", "Mini T-spin single"),
                          phrase("Tetris", "Mini T-spin double")}[clear.lines];
    case Spin::Full:
        return std::array{phrase("Tetris", "T-spin"), phrase("Tetris", "T-spin single"),
                          phrase("Tetris", "T-spin double"), phrase("Tetris", "T-spin triple")}[clear.lines];
    case Spin::None:
        break;
    }
    return std::array{phrase("Tetris", "Single"), phrase("Tetris", "Double"), phrase("Tetris", "Triple"),
                      phrase("Tetris", "Tetris")}[clear.lines - 1];
}

void drawNames(const Clear& clear, const Text& reward, Point topLeft, std::uint8_t opacity, Frame& frame)
{
    constexpr int minorHeight = unit * 4 / 5;
    const auto add = [&](Text text, Color color, int height) {
        frame.labels.push_back({std::move(text),
                                {topLeft.x, topLeft.y, Layout::sideWidth, height},
                                color,
                                Label::Align::Left,
                                opacity});
        topLeft.y += height + unit / 8;
    };
    add(nameOf(clear), colorOf(clear), unit * 11 / 10);
    if (clear.backToBack)
        add(phrase("Tetris", "Back-to-back"), Color::Orange, minorHeight);
    if (clear.combo > 0)
        add(phrase("Tetris", "Combo %1").arg(clear.combo), Color::Green, minorHeight);
    if (clear.perfect)
        add(phrase("Tetris", "Perfect clear"), Color::Yellow, minorHeight);
    add(reward, Color::Muted, minorHeight);
}

void drawAfterglow(const Tetris& game, const Layout& layout, int namesTop, Frame& frame)
{
    constexpr int nameTicks = ticksFromMs(1800);
    constexpr int nameFadeTicks = ticksFromMs(330);

    const Afterglow& glow = game.afterglow();
    const Ticks age = game.ticks() - glow.tick;
    if (glow.clear.points == 0 || age >= nameTicks)
        return;
    Text reward = Text::literal("+%1").arg(glow.clear.points);
    if (game.rules().players > 1)
        reward = glow.attack > 0 ? phrase("Tetris", "Attack %1").arg(glow.attack) : Text();
    drawNames(glow.clear, reward, {layout.rightSide(), namesTop}, fading(nameTicks - age, nameFadeTicks),
              frame);
}

void drawReadouts(const Tetris& game, int top, Frame& frame)
{
    frame.readoutArea = {Layout::sideWidth - boxWidth, top, boxWidth, 16 * unit};
    frame.readouts = readoutsOf(game);
    frame.figures = {figuresOf(Totals().with(game))};
}

/// A bar beside the well, as high as the garbage on its way: red once that is due.
void drawMeter(const Tetris& game, const Layout& layout, Frame& frame)
{
    const int rows = game.well().height();
    for (int line = 0; line < std::min(game.garbage().lines(), rows); ++line) {
        const Rect cell = layout.areaOf({0, rows - 1 - line});
        frame.tiles.push_back(
            {{cell.x - Layout::gap + unit / 12, cell.y, unit * 5 / 12, cell.height},
             {.shape = TileShape::Block,
              .color = line < game.garbage().due(game.ticks()) ? Color::Red : Color::Yellow}});
    }
}

/// Red corners, which close in over the well.
void drawWarning(const Tetris& game, const Layout& layout, Frame& frame)
{
    if (!game.isPlaying() || !game.isNearlyFull())
        return;
    constexpr int width = unit / 6;
    constexpr Tile red{.shape = TileShape::Wall,
                       .color = Color::Red,
                       .links = side::top | side::right | side::bottom | side::left};
    const Rect& well = layout.well;
    for (const int x : {well.x - width, well.x + well.width})
        frame.tiles.push_back({{x, well.y, width, well.height / 4}, red});
    for (const int x : {well.x - width, well.x + well.width - well.width / 4})
        frame.tiles.push_back({{x, well.y - width, well.width / 4 + width, width}, red});
}

} // namespace

Tile lockedTile(char letter)
{
    if (letter == Well::empty)
        return {};
    // A thing's picture lies on a block, so that its cell is seen to be filled.
    return letter == Well::garbage || letter == Well::thing
        ? Tile{.shape = TileShape::Block, .color = Color::Wall}
        : tileOf(shapeOf(letter));
}

Tile stackTile(const Tetris& game, Cell cell)
{
    constexpr int fadeMs = 400;
    const Rules& rules = game.rules();
    Tile tile = lockedTile(game.well().at(cell));
    // The end shows all that was hidden.
    if (rules.stackFadesMs == 0 || !game.isPlaying() || game.well().at(cell) == Well::thing)
        return tile;
    const int left = rules.clock().stepsIn(rules.stackFadesMs) - game.well().ageAt(cell);
    if (left <= 0 || tile.shape == TileShape::Empty)
        return {};
    tile.opacity = fading(left, rules.clock().stepsIn(std::min(fadeMs, rules.stackFadesMs)));
    return tile;
}

void drawBareWell(const Tetris& game, Frame& frame)
{
    const Layout layout(game.rules());
    drawWell(game, layout, frame);
    if (game.sentences().isActive())
        drawThings(game, layout, frame);
    drawMotion(game, layout, frame);
    drawMeter(game, layout, frame);
    drawWarning(game, layout, frame);
}

void drawHint(const Piece& piece, const Layout& layout, Frame& frame)
{
    Tile tile = tileOf(piece.shape);
    tile.opacity = opaque / 3;
    for (const Cell cell : piece.cells()) {
        frame.tiles.push_back({layout.areaOf(cell), tile});
        frame.tiles.push_back({layout.areaOf(cell), {.shape = TileShape::Ghost}});
    }
}

void drawPicture(const Tetris& game, Frame& frame)
{
    const Layout layout(game.rules());
    frame.width = layout.width();
    frame.height = Layout::height;
    drawBareWell(game, frame);
    drawReadouts(game, drawHold(game, frame), frame);
    const Rect& well = layout.well;
    frame.seat(0) = {.color = Color::Purple,
                     .readout = 0,
                     .focus = well.center(),
                     .outlook = {well.x, 0, well.width, well.y + well.height}};
    if (game.status().outcome == Outcome::Lost)
        frame.progress = game.goal().progress(progressOf(game));
    drawAfterglow(game, layout, drawPreviews(game, layout, frame), frame);
    if (game.sentences().isActive())
        game.sentences().draw(frame);
}

} // namespace quarters::tetris

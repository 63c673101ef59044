#include "gamecore/games/tetris/Protocol.h"

#include "gamecore/base/Problem.h"

#include <algorithm>

namespace quarters::tetris {

namespace {

constexpr std::array<std::string_view, 4> orientationWords{"north", "east", "south", "west"};
constexpr std::array<std::string_view, 3> spinWords{"none", "mini", "full"};

Cell centreInBox(Shape shape, int turns)
{
    Cell centre{shape == Shape::O ? 0 : 1, 1};
    for (; turns > 0; --turns)
        centre = {boxSizeOf(shape) - 1 - centre.y, centre.x};
    return centre;
}

} // namespace

Datum messageOf(std::string_view type)
{
    return Datum().with("type", Datum::of(type));
}

Datum datumOf(Shape shape)
{
    return Datum::of(std::string{letterOf(shape)});
}

std::optional<Shape> shapeIn(const Datum& letter)
{
    const bool isShape = letter.text.size() == 1 && shapeLetters.find(letter.text) != std::string_view::npos;
    return isShape ? std::optional(shapeOf(letter.text.front())) : std::nullopt;
}

Datum datumOf(const Target& move, int height)
{
    const Piece& piece = move.piece;
    const Cell centre = piece.box + centreInBox(piece.shape, piece.turns);
    return Datum()
        .with("location",
              Datum()
                  .with("type", datumOf(piece.shape))
                  .with("orientation", Datum::of(orientationWords[piece.turns]))
                  .with("x", Datum::of(centre.x))
                  .with("y", Datum::of(height - 1 - centre.y)))
        .with("spin", Datum::of(spinWords[static_cast<std::size_t>(move.spin)]));
}

std::optional<Target> moveIn(const Datum& move, const Well& well)
{
    const Datum& location = move["location"];
    const std::optional<Shape> shape = shapeIn(location["type"]);
    const auto turns = static_cast<int>(std::ranges::find(orientationWords, location["orientation"].text)
                                        - orientationWords.begin());
    const auto spin = std::ranges::find(spinWords, move["spin"].text) - spinWords.begin();
    const auto isPlace = [](const Datum& datum) {
        return datum.kind == Datum::Kind::Number && datum.number >= 0 && datum.number < protocolHeight;
    };
    if (!shape || turns == std::ssize(orientationWords) || spin == std::ssize(spinWords)
        || !isPlace(location["x"]) || !isPlace(location["y"]))
        return std::nullopt;
    const Cell centre{static_cast<int>(location["x"].number),
                      well.height() - 1 - static_cast<int>(location["y"].number)};
    const Piece piece{*shape, turns, centre - centreInBox(*shape, turns)};
    return well.fits(piece) && well.roomBelow(piece) == 0
        ? std::optional(Target{piece, static_cast<Spin>(spin)})
        : std::nullopt;
}

Datum datumOf(const Well& well)
{
    Datum board = Datum::list(std::vector(protocolHeight, Datum::list(std::vector<Datum>(protocolWidth))));
    for (int y = std::max(well.top(), well.height() - protocolHeight); y < well.height(); ++y) {
        for (int x = 0; x < protocolWidth; ++x) {
            if (const char letter = well.at({x, y}); letter != Well::empty)
                board.items[well.height() - 1 - y].items[x]
                    = Datum::of(std::string{letter == Well::garbage || letter == Well::thing ? 'G' : letter});
        }
    }
    return board;
}

Well wellIn(const Datum& board)
{
    if (std::ssize(board.items) != protocolHeight || std::ranges::any_of(board.items, [](const Datum& row) {
            return std::ssize(row.items) != protocolWidth;
        }))
        throw Refusal(Text::literal("A board must have 40 rows of 10 cells."));
    Well well(protocolWidth, protocolHeight);
    for (int up = 0; up < protocolHeight; ++up) {
        for (int x = 0; x < protocolWidth; ++x) {
            if (board.items[up].items[x].kind != Datum::Kind::Null)
                well.fill({x, protocolHeight - 1 - up}, Well::garbage);
        }
    }
    return well;
}

} // namespace quarters::tetris

#include "tests/gamecore/games/tetris/Boards.h"

namespace quarters::tetris {

namespace {

/// A row of the SRS tables: tests 2 to 5, with y up.
struct KickRow {
    int from;
    int to;
    Cells usual;
    Cells forI;
};

const std::vector<KickRow>& kickRows()
{
    static const std::vector<KickRow> rows{
        {0, 1, {{-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}, {{-2, 0}, {1, 0}, {-2, -1}, {1, 2}}},
        {1, 0, {{1, 0}, {1, -1}, {0, 2}, {1, 2}}, {{2, 0}, {-1, 0}, {2, 1}, {-1, -2}}},
        {1, 2, {{1, 0}, {1, -1}, {0, 2}, {1, 2}}, {{-1, 0}, {2, 0}, {-1, 2}, {2, -1}}},
        {2, 1, {{-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}, {{1, 0}, {-2, 0}, {1, -2}, {-2, 1}}},
        {2, 3, {{1, 0}, {1, 1}, {0, -2}, {1, -2}}, {{2, 0}, {-1, 0}, {2, 1}, {-1, -2}}},
        {3, 2, {{-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}, {{-2, 0}, {1, 0}, {-2, -1}, {1, 2}}},
        {3, 0, {{-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}, {{1, 0}, {-2, 0}, {1, -2}, {-2, 1}}},
        {0, 3, {{1, 0}, {1, 1}, {0, -2}, {1, -2}}, {{-1, 0}, {2, 0}, {-1, 2}, {2, -1}}},
    };
    return rows;
}

/// Solid but for the cells of these pieces.
Well carvedFor(const std::vector<Piece>& pieces)
{
    CellGrid solid = CellGrid::fromRows(Words(10, std::string(10, '#')));
    for (const Piece& piece : pieces) {
        for (const Cell cell : piece.cells())
            solid.setFilled(cell, false);
    }
    return wellOf(solid.toRows());
}

void checkKicks(Shape shape, const KickRow& row)
{
    const Piece before{shape, row.from, {3, 3}};
    const Turn turn = (row.from + 1) % 4 == row.to ? Turn::Clockwise : Turn::Anticlockwise;
    std::vector<Piece> tests{{shape, row.to, before.box}};
    for (const Cell shift : shape == Shape::I ? row.forI : row.usual)
        tests.push_back(tests.front().moved({shift.x, -shift.y}));

    // With room for any one test, and for any two, the first that fits is taken.
    for (int first = 0; first < 5; ++first) {
        for (int second = first; second < 5; ++second) {
            INFO(letterOf(shape), " from ", row.from, " to ", row.to, ", tests ", first, " and ", second);
            const Well well = carvedFor({before, tests[first], tests[second]});
            const auto expected
                = std::ranges::find_if(tests, [&](const Piece& test) { return well.fits(test); });
            const auto result = turned(well, before, turn, true);
            REQUIRE(result);
            CHECK(result->piece == *expected);
            CHECK(result->kick == expected - tests.begin());
            CHECK(turned(well, before, turn, false).has_value() == (result->kick == 0));
            // Only a T's own cells can make room for an earlier test than the one carved out.
            CHECK((shape == Shape::T || second != first || result->kick == first));
        }
    }
    CHECK(!turned(carvedFor({before}), before, turn, true));
}

Words pictureOf(const Piece& piece)
{
    CellGrid grid(boxSizeOf(piece.shape), boxSizeOf(piece.shape));
    for (const Cell cell : piece.cells())
        grid.setFilled(cell, true);
    return grid.toRows();
}

} // namespace

TEST_CASE("the shapes start flat side down, and turn about the centre of their box")
{
    CHECK(pictureOf({Shape::I}) == Words{"....", "####", "....", "...."});
    CHECK(pictureOf({Shape::O}) == Words{"##", "##"});
    CHECK(pictureOf({Shape::T}) == Words{".#.", "###", "..."});
    CHECK(pictureOf({Shape::S}) == Words{".##", "##.", "..."});
    CHECK(pictureOf({Shape::Z}) == Words{"##.", ".##", "..."});
    CHECK(pictureOf({Shape::J}) == Words{"#..", "###", "..."});
    CHECK(pictureOf({Shape::L}) == Words{"..#", "###", "..."});

    CHECK(pictureOf({Shape::I, 1}) == Words{"..#.", "..#.", "..#.", "..#."});
    CHECK(pictureOf({Shape::L, 1}) == Words{".#.", ".#.", ".##"});
    CHECK(pictureOf({Shape::L, 2}) == Words{"...", "###", "#.."});
    CHECK(pictureOf({Shape::L, 3}) == Words{"##.", ".#.", ".#."});
}

TEST_CASE("every kick of every turn is tried, in order")
{
    for (const KickRow& row : kickRows()) {
        for (const Shape shape : {Shape::I, Shape::T, Shape::S, Shape::Z, Shape::J, Shape::L})
            checkKicks(shape, row);
    }
}

TEST_CASE("an O never shifts when it turns")
{
    const Piece square{Shape::O, 0, {3, 3}};
    for (const Turn turn : {Turn::Clockwise, Turn::Anticlockwise})
        CHECK(turned(carvedFor({square}), square, turn, true)->piece.box == square.box);
}

TEST_CASE("a piece turns beside either wall, unless kicks are off")
{
    Match match = stillMatch({"startPieces=II"});
    tap(match, "rotate left*9 rotate drop rotate right*9 rotateBack drop");
    CHECK(stackOf(match) == Words{"IIII..IIII"});

    Match stiff = stillMatch({"startPieces=I", "kicks=false"});
    tap(stiff, "rotate left*9 rotate drop");
    CHECK(stackOf(stiff) == Words(4, "I........."));
}

TEST_CASE("a spin needs a T with three filled corners, and is full with both beside its nub")
{
    const Piece down{Shape::T, 2, {1, 0}};
    const Piece up{Shape::T, 0, {1, 0}};
    const Well slot = wellOf({"##...", "#...#", "##.##"});
    CHECK(spinOf(slot, {down}) == Spin::Full);
    CHECK(spinOf(slot, {up}) == Spin::Mini);
    CHECK(spinOf(slot, {up, 3}) == Spin::Mini);
    CHECK(spinOf(slot, {up, 4}) == Spin::Full);
    CHECK(spinOf(slot, {{Shape::J, 2, {1, 0}}}) == Spin::None);
    CHECK(spinOf(wellOf({"#....", "#...#", "##.##"}), {down, 4}) == Spin::None);

    // Walls and floor count as corners.
    CHECK(spinOf(wellOf({"....", "....", ".###"}), {{Shape::T, 1, {-1, 0}}}) == Spin::Mini);
    CHECK(spinOf(wellOf({"#.#.", "...."}), {{Shape::T, 0, {0, 0}}}) == Spin::Full);
}

} // namespace quarters::tetris

#include "tests/gamecore/games/tetris/Boards.h"

namespace quarters::tetris {

namespace {

Frame frameOf(const Match& match)
{
    Frame frame;
    match.draw(frame);
    return frame;
}

Words labelsOf(const Match& match)
{
    Words words;
    for (const Label& label : frameOf(match).labels)
        words.push_back(label.text.english());
    return words;
}

Words readoutsOf(const Match& match)
{
    Words words;
    for (const Readout& readout : frameOf(match).readouts)
        words.push_back(readout.caption.english() + " " + readout.value.english());
    return words;
}

/// Blocks as '#' and the ghost as 'o'.
Words boardPictureOf(const Match& match)
{
    const TileBoard board = frameOf(match).board;
    Words rows(board.rows(), std::string(board.columns(), '.'));
    for (int y = 0; y < board.rows(); ++y) {
        for (int x = 0; x < board.columns(); ++x) {
            if (const TileShape shape = board.at({x, y}).shape; shape != TileShape::Empty)
                rows[y][x] = shape == TileShape::Ghost ? 'o' : '#';
        }
    }
    return rows;
}

bool liesIn(const Frame& frame, const Rect& area)
{
    return area.x >= 0 && area.y >= 0 && area.x + area.width <= frame.width
        && area.y + area.height <= frame.height;
}

} // namespace

TEST_CASE("the whole of a new piece shows, with its ghost where it would land")
{
    Words rules{"width=4", "height=4", "previews=0", "startPieces=T", startBoard({"#"})};
    CHECK(boardPictureOf(stillMatch(rules)) == Words{"###.", ".o..", "ooo.", "#..."});
    const Frame frame = frameOf(stillMatch(rules));
    REQUIRE(frame.tiles.size() == 1);
    CHECK(frame.tiles[0] == LooseTile{frame.board.areaOf({1, -1}), frame.board.at({1, 0})});

    rules.emplace_back("ghost=false");
    CHECK(boardPictureOf(stillMatch(rules)) == Words{"###.", "....", "....", "#..."});
}

TEST_CASE("clears are named as they happen, and the names and the flash fade")
{
    Match match
        = stillMatch({"width=4", "previews=0", "hold=false", "startPieces=II", startBoard(Words(8, "###."))});
    tap(match, "rotate right drop");
    CHECK(labelsOf(match) == Words{"Tetris", "+800"});
    const auto flashes = [&] {
        return std::ranges::count(frameOf(match).tiles, TileShape::Flash,
                                  [](const LooseTile& loose) { return loose.tile.shape; });
    };
    CHECK(flashes() == 16);
    tap(match, "rotate right drop");
    CHECK(labelsOf(match) == Words{"Tetris", "Back-to-back", "Combo 1", "Perfect clear", "+4450"});
    play(match, 15);
    CHECK(flashes() == 0);
    play(match, 2 * ticksPerSecond);
    CHECK(labelsOf(match).empty());

    match = Match(presetSetup("T-spin drill", {"previews=0"}));
    tap(match, "rotateBack right*3 down*19 rotateBack drop");
    CHECK(labelsOf(match) == Words{"T-spin double", "+1200"});
}

TEST_CASE("between moves the picture changes only with the clock's seconds")
{
    Match match = stillMatch();
    tap(match, "drop");
    Frame frame = frameOf(match);
    int changes = 0;
    while (match.ticks() < 5 * ticksPerSecond) {
        const Frame before = frame;
        play(match, 1);
        match.draw(frame);
        const bool rests = frame.board.changedCells().empty() && frame.readouts == before.readouts
            && frame.tiles == before.tiles && frame.labels == before.labels;
        changes += rests ? 0 : 1;
    }
    CHECK(changes == 5);
}

TEST_CASE("the readouts lead with what is ranked, and give hundredths at the end")
{
    Match match = stillMatch({"width=4", "startPieces=II", "scoring=flat", "goalLines=2", "rankBy=time"});
    play(match, 130, "29 1 drop");
    CHECK(readoutsOf(match) == Words{"Time 0:02", "Lines 1 / 2", "Pieces/s 0.50"});
    play(match, 5, "4 1 drop");
    CHECK(readoutsOf(match).front() == "Time 0:02.25");
}

TEST_CASE("only the readouts that matter under the rules are shown")
{
    const auto readoutsIn = [](const char* preset) { return readoutsOf(Match(presetSetup(preset))); };
    CHECK(readoutsIn("Marathon") == Words{"Score 0", "Lines 0 / 150", "Level 1", "Time 0:00"});
    CHECK(readoutsIn("Ultra") == Words{"Score 0", "Lines 0", "Time left 3:00"});
    CHECK(readoutsIn("Finesse drill")
          == Words{"Time 0:00", "Lines 0 / 20", "Pieces/s 0.00", "Faults 0 / 10"});
    CHECK(readoutsOf(stillMatch({"goalLines=2", "rankBy=time", "pieceLimit=5"}))
          == Words{"Time 0:00", "Lines 0 / 2", "Pieces left 5"});
}

TEST_CASE("everything fits in the frame, whatever the size of the well")
{
    for (const Words& size :
         {Words{"width=4", "height=4"}, Words{"width=60", "height=4"}, Words{"width=4", "height=100"},
          Words{"width=10", "height=12"}, Words{"width=60", "height=100"}}) {
        const Frame frame = frameOf(stillMatch({size[0], size[1], "previews=6"}));
        CHECK(liesIn(frame, frame.board.areaOf({0, -2})));
        CHECK(liesIn(frame, frame.readoutArea));
        for (const Panel& panel : frame.panels)
            CHECK(liesIn(frame, panel.area));
    }

    Match match = stillMatch({"width=4", "previews=6", "startPieces=II", startBoard(Words(8, "###."))});
    tap(match, "rotate right drop rotate right drop");
    const Frame frame = frameOf(match);
    for (const Label& label : frame.labels)
        CHECK(liesIn(frame, label.area));
}

TEST_CASE("a piece in the hold is grey until it can be taken out again, and never faint")
{
    Match match = stillMatch({"previews=0", "startPieces=LII"});
    tap(match, "hold");
    CHECK(frameOf(match).tiles.back().tile == Tile{.shape = TileShape::Block, .color = Color::Muted});
    tap(match, "drop");
    CHECK(frameOf(match).tiles.back().tile == Tile{.shape = TileShape::Block, .color = Color::Orange});
}

} // namespace quarters::tetris

// The picture of one moment of a game, in a small vocabulary that every game shares. The game
// chooses the units; the window scales the whole to fit, and paints the members in their order.
#pragma once

#include "gamecore/base/Text.h"
#include "gamecore/base/Ticks.h"
#include "gamecore/game/Bitmap.h"
#include "gamecore/game/ThingLook.h"
#include "gamecore/game/TileBoard.h"

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

namespace quarters {

/// The ground that things are played on: a well, an arena, a box for the next piece.
struct Panel {
    enum class Edge : std::uint8_t { Open, Solid };          ///< Whether running into it hurts.
    enum class Ground : std::uint8_t { Plain, Grid, Stars }; ///< A grid follows the board's cells.

    Rect area;
    Edge edge = Edge::Open;
    Ground ground = Ground::Plain;
    int cellSize = 0; ///< The size of its grid's cells, unless the board lies on it.

    friend bool operator==(const Panel&, const Panel&) = default;
};

/// A tile that is not on the board's grid, or lies over it.
struct LooseTile {
    Rect area;
    Tile tile;
    Point shift; ///< In hundredths of its own size, which may be finer than the frame's units.

    friend bool operator==(const LooseTile&, const LooseTile&) = default;
};

/// A thing that the level's designer has invented.
struct ThingFigure {
    enum class State : std::uint8_t {
        Plain,
        Warning, ///< It is about to appear.
        Hit,     ///< It has just taken a hit.
    };

    ThingLook look;
    Rect area;
    Point shift; ///< In hundredths of its own size, which may be finer than the frame's units.
    State state = State::Plain;
    bool liesFlat = false; ///< Players pass over it, so it is painted under the board's tiles.
    std::uint8_t opacity = opaque;
    int hitsLeft = 0; ///< Of `hits`. A thing that takes several shows how many it has left.
    int hits = 0;

    friend bool operator==(const ThingFigure&, const ThingFigure&) = default;
};

/// A rule that the level has changed for a while, such as a power-up.
struct TimedChange {
    Text label;
    std::optional<int> seat; ///< None if it is for everyone.
    int percentLeft = 0;

    friend bool operator==(const TimedChange&, const TimedChange&) = default;
};

/// A glowing line drawing. The window bakes and keeps a picture for each shape, radius, angle and
/// colour that it meets, so the fewer of those combinations a game uses, the cheaper it is.
struct Outline {
    static constexpr int shapeRadius = 100; ///< The length in a shape that `radius` stands for.
    static constexpr int fullTurn = 256;

    /// A constant polyline around (0, 0), known by its address. Repeat the first point to close
    /// it. A single point is a dot of the given radius.
    std::span<const Point> shape;
    Point center;
    int radius = 0;
    int angle = 0; ///< Clockwise.
    Color color = Color::Ink;
    std::uint8_t opacity = opaque;

    friend bool operator==(const Outline& a, const Outline& b)
    {
        return a.shape.data() == b.shape.data() && a.center == b.center && a.radius == b.radius
            && a.angle == b.angle && a.color == b.color && a.opacity == b.opacity;
    }
};

/// Pixel art, one unit a pixel.
struct Sprite {
    Bitmap bitmap;
    Point topLeft;
    Color color = Color::Ink;

    friend bool operator==(const Sprite&, const Sprite&) = default;
};

/// One line of text, as tall as its area, and smaller where it would not fit the width.
struct Label {
    enum class Align : std::uint8_t { Left, Center, Right };

    Text text;
    Rect area;
    Color color = Color::Ink;
    Align align = Align::Center;
    std::uint8_t opacity = opaque;
    bool isCountIn = false; ///< It counts down to a round, so the window hides it during its own countdown.

    friend bool operator==(const Label&, const Label&) = default;
};

/// A figure that the player follows, such as the score. The main one comes first.
struct Readout {
    Text caption;
    Text value;
    Color color = Color::Ink;

    friend bool operator==(const Readout&, const Readout&) = default;
};

/// What the picture says about one seat, so that the window need not guess it.
struct SeatView {
    Color color = Color::Ink;
    std::optional<std::size_t> readout; ///< Which of the readouts is the seat's own.
    std::optional<std::size_t> label;   ///< Which of the labels says where it starts, while one does.
    std::optional<Point> focus;         ///< Where its player looks: the head, the ship, the well.
    /// What must never be covered as play begins. If empty, the focus's surroundings, row and column.
    Rect outlook;
    int reach = 0;      ///< From the focus to just outside its figure, where that is larger than a cell.
    bool isOut = false; ///< Its player can only watch, while others go on.

    friend bool operator==(const SeatView&, const SeatView&) = default;
};

/// All of a frame but its board, which keeps track of its own changes.
struct FrameParts {
    int width = 0;
    int height = 0;
    bool wraps = false; ///< Outlines that cross an edge show at the opposite one too.
    Rect readoutArea;   ///< Where to stack the readouts. If empty, they get a row above the frame.

    std::vector<Panel> panels;
    std::vector<ThingFigure> things;
    std::vector<LooseTile> tiles;
    /// Lettered tiles of the board. Where its cells are too small to read, they show again, larger.
    std::vector<LooseTile> signs;
    std::vector<Sprite> sprites;
    std::vector<Outline> outlines;
    std::vector<Label> labels;
    std::vector<Readout> readouts;
    std::vector<SeatView> seats;
    std::vector<Readout> counters; ///< The designer's, which stand above the field beside the goal.
    std::vector<TimedChange> timedChanges;
    Text saying;   ///< The line that the level says just now.
    Text progress; ///< How far a lost game came towards its goal, such as "12 / 40 lines".
    /// The time that the game's clock has counted, if it shows one. It may stop before the match is over.
    std::optional<Ticks> clock;
    /// What the card at the end says of how each seat played; or, as a single list, of the whole match.
    std::vector<std::vector<Readout>> figures;

    friend bool operator==(const FrameParts&, const FrameParts&) = default;
};

struct Frame : FrameParts {
    TileBoard board; ///< Lies on the panels, under all the rest.

    // Whoever shows the frame sets these three, and they last from picture to picture.
    std::vector<Text> seatNames;
    /// The seats that are played at this screen. Where each seat has a board, these are drawn large.
    std::vector<int> seatsHere;
    /// Whether the frame is part of a moving picture. Then things on a grid are drawn on their way between
    /// cells.
    bool showsMotion = false;

    std::optional<Text> nameOfSeat(int index) const
    {
        const bool isNamed = index < std::ssize(seatNames) && !seatNames[index].isEmpty();
        return isNamed ? std::optional(seatNames[index]) : std::nullopt;
    }

    /// For the game to fill in.
    SeatView& seat(int index)
    {
        seats.resize(std::max<std::size_t>(seats.size(), index + 1));
        return seats[index];
    }

    /// Adds a seat's own readout, under the player's name if there is one. The seat keeps its colour
    /// when the readout is dimmed out of turn.
    void addSeatReadout(int index, Color color, Readout readout)
    {
        if (std::optional<Text> name = nameOfSeat(index))
            readout.caption = std::move(*name);
        seat(index).color = color;
        seat(index).readout = readouts.size();
        readouts.push_back(std::move(readout));
    }

    /// What the game has said of that seat. An attract screen says nothing.
    SeatView viewOf(int index) const { return index < std::ssize(seats) ? seats[index] : SeatView(); }

    /// Makes room for the next picture. The board keeps its tiles.
    void clear()
    {
        board.forgetChanges();
        board.uncover();
        readoutArea = {};
        panels.clear();
        things.clear();
        tiles.clear();
        signs.clear();
        sprites.clear();
        outlines.clear();
        labels.clear();
        readouts.clear();
        seats.clear();
        counters.clear();
        clock.reset();
        timedChanges.clear();
        saying = {};
        progress = {};
        figures.clear();
    }
};

} // namespace quarters

#include "gamecore/games/tetris/VersusPicture.h"

#include "gamecore/game/SeatLook.h"
#include "gamecore/games/tetris/Picture.h"

#include <algorithm>
#include <ranges>

namespace quarters::tetris {

namespace {

constexpr int bannerHeight = 3 * Layout::unit / 2;

/// Where a part of one well's own picture goes in the whole.
struct Station {
    Rect part;
    Point at;
    int percent = 100;

    Rect placeOf(const Rect& area) const
    {
        const auto scaled = [this](int length) { return length * percent / 100; };
        const Point from{scaled(area.x - part.x), scaled(area.y - part.y)};
        return {at.x + from.x, at.y + from.y, scaled(area.x + area.width - part.x) - from.x,
                scaled(area.y + area.height - part.y) - from.y};
    }
};

/// Adds places for wells to the right of what the frame has. More than `longestRow` take two rows.
std::vector<Station> addStations(int count, int longestRow, const Rect& part, Frame& frame)
{
    const int rows = count > longestRow ? 2 : 1;
    const int columns = (count + rows - 1) / rows;
    const int percent = rows == 2 ? 50 : 100;
    std::vector<Station> stations;
    stations.reserve(count);
    for (int index = 0; index < count; ++index)
        stations.push_back({part,
                            {frame.width + index % columns * part.width * percent / 100,
                             index / columns * part.height * percent / 100},
                            percent});
    frame.width += columns * part.width * percent / 100;
    return stations;
}

void addReadouts(const Frame& own, const Station& station, Frame& frame)
{
    constexpr int unit = Layout::unit;
    Rect line{own.readoutArea.x, own.readoutArea.y, own.readoutArea.width, unit * 3 / 4};
    std::vector<Readout> readouts = own.readouts;
    std::ranges::copy(own.counters | std::views::take(3), std::back_inserter(readouts));
    for (const Readout& readout : readouts) {
        frame.labels.push_back({readout.caption, station.placeOf(line), Color::Muted});
        frame.labels.push_back(
            {readout.value, station.placeOf({line.x, line.y + line.height, line.width, unit * 5 / 4})});
        line.y += unit * 5 / 2;
    }
}

void addPicture(const Frame& own, const Station& station, std::uint8_t opacity, Frame& frame)
{
    const auto addTile = [&](const Rect& area, Tile tile, Point shift = {}) {
        tile.opacity = std::min(tile.opacity, opacity);
        frame.tiles.push_back({station.placeOf(area), tile, shift});
    };
    for (Panel panel : own.panels) {
        panel.cellSize
            = panel.ground == Panel::Ground::Grid ? own.board.cellSize() * station.percent / 100 : 0;
        panel.area = station.placeOf(panel.area);
        frame.panels.push_back(panel);
    }
    for (int y = 0; y < own.board.rows(); ++y) {
        for (int x = 0; x < own.board.columns(); ++x) {
            // Loose tiles are painted over things, so the block that a thing lies on would hide it.
            const Rect area = own.board.areaOf({x, y});
            if (const Tile& tile = own.board.at({x, y}); tile.shape != TileShape::Empty
                && std::ranges::count(own.things, area, &ThingFigure::area) == 0)
                addTile(area, tile);
        }
    }
    for (ThingFigure thing : own.things) {
        thing.area = station.placeOf(thing.area);
        thing.opacity = opacity;
        frame.things.push_back(thing);
    }
    for (const LooseTile& loose : own.tiles)
        addTile(loose.area, loose.tile, loose.shift);
    for (Label label : own.labels) {
        label.area = station.placeOf(label.area);
        frame.labels.push_back(std::move(label));
    }
    if (station.percent == 100) // At half the size they could not be read.
        addReadouts(own, station, frame);
}

Text bannerOf(const Versus& game, int seat)
{
    const Series& series = game.series();
    if (series.phase() == Series::Phase::GettingReady && game.well(seat).isPlaying())
        return Text::number(series.beatsLeft());
    if (series.phase() == Series::Phase::ShowingResult && (series.winners().none() || series.winners()[seat]))
        return series.winners().any() ? phrase("Tetris", "Winner") : phrase("Tetris", "Draw");
    return game.isInPlay(seat) ? Text() : phrase("Tetris", "Out");
}

void drawSeat(const Versus& game, int seat, const Station& station, bool isLarge, Frame& frame)
{
    const Tetris& tetris = game.well(seat);
    const bool isOut = tetris.status().outcome == Outcome::Lost;
    Frame own;
    own.showsMotion = frame.showsMotion && game.isInPlay(seat);
    isLarge ? drawPicture(tetris, own) : drawBareWell(tetris, own);
    addPicture(own, station, isOut ? opaque / 3 : opaque, frame);

    for (TimedChange change : own.timedChanges) {
        change.seat = seat;
        frame.timedChanges.push_back(std::move(change));
    }
    if (frame.saying.isEmpty())
        frame.saying = own.saying;

    const Rect well = Layout(game.rules()).well;
    SeatView& view = frame.seat(seat);
    view.outlook = station.placeOf(well);
    view.focus = view.outlook.center();
    view.isOut = isOut;
    const Color color = partyColor(seat, game.teams());
    Text name = frame.nameOfSeat(seat).value_or(playerCaption(seat));
    if (game.teams().exist())
        name = Text::literal("%1 · %2").arg(name).arg(teamCaption(seat, game.teams()));
    frame.labels.push_back(
        {name, station.placeOf({well.x, Layout::height + Layout::unit / 8, well.width, bannerHeight * 3 / 4}),
         color});

    // The first round has no count of its own, so there the seat's tag stands in the well for a moment.
    const bool isOpening = game.status().level == 1 && game.isInPlay(seat)
        && game.series().phaseTicks() < Versus::timing.beatTicks;
    const bool isCountIn = game.series().phase() == Series::Phase::GettingReady && !isOut;
    const bool hasWon
        = game.series().phase() == Series::Phase::ShowingResult && game.series().winners()[seat];
    const Text banner = isOpening ? seatTag(seat) : bannerOf(game, seat);
    if (isOpening || isCountIn)
        view.label = frame.labels.size();
    if (!banner.isEmpty()) {
        const Rect area{well.x, well.y + well.height / 3, well.width, (isOpening ? 1 : 2) * bannerHeight};
        frame.labels.push_back({.text = banner,
                                .area = station.placeOf(area),
                                .color = isOut && !hasWon ? Color::Muted : color,
                                .isCountIn = isCountIn});
    }
}

} // namespace

void drawVersus(const Versus& game, Frame& frame)
{
    std::array<std::vector<int>, 2> largeAndSmall;
    for (int seat = 0; seat < game.seats(); ++seat) {
        addPartyReadout(frame, seat, game.teams(), game.series().tally(game.status().scores[seat]));
        frame.figures.push_back(figuresOf(game.totalsOf(seat)));
        largeAndSmall[game.seats() == 2 || std::ranges::count(frame.seatsHere, seat) > 0 ? 0 : 1].push_back(
            seat);
    }
    const auto& [large, small] = largeAndSmall;
    const Layout layout(game.rules());
    frame.board.layOut({}, 0, 0, 0); // The frame may last have shown a game of one.
    frame.width = 0;
    frame.height = Layout::height + bannerHeight;
    const Rect whole{Layout::unit, 0, layout.width() - Layout::unit, frame.height};
    const Rect bare{layout.well.x - Layout::unit, 0, layout.well.width + 2 * Layout::unit, frame.height};
    for (std::size_t index = 0;
         const Station& station : addStations(static_cast<int>(large.size()), 2, whole, frame))
        drawSeat(game, large[index++], station, true, frame);
    for (std::size_t index = 0; const Station& station : addStations(static_cast<int>(small.size()),
                                                                     large.empty() ? 4 : 1, bare, frame))
        drawSeat(game, small[index++], station, false, frame);
}

} // namespace quarters::tetris

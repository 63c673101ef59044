// The picture of a match: the round, who is who, what just happened, and the tally.
#include "gamecore/games/blockade/Blockade.h"

#include "gamecore/game/SeatLook.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>

namespace quarters::blockade {

namespace {

/// Finds a place near the middle that is clear of each head's row and column, along which it may set off.
Point placeForCountIn(const Frame& frame, int wantedGap)
{
    constexpr std::array eighths{4, 2, 6, 1, 7};
    const auto clearestAlong = [&](int Point::* axis, int length) {
        const auto gapAt = [&](int eighth) {
            int gap = wantedGap;
            for (const SeatView& seat : frame.seats)
                gap = seat.focus ? std::min(gap, std::abs(length * eighth / 8 - (*seat.focus).*axis)) : gap;
            return gap;
        };
        return length * std::ranges::max(eighths, {}, gapAt) / 8;
    };
    return {clearestAlong(&Point::x, frame.width), clearestAlong(&Point::y, frame.height)};
}

Text roundWonBy(SeatSet winners, const Frame& frame)
{
    if (winners.count() > 1)
        return phrase("Blockade", "%1 win the round").arg(namesOfSeats(winners, frame.seatNames));
    const int seat = std::countr_zero(winners.to_ulong());
    if (const std::optional<Text> name = frame.nameOfSeat(seat))
        return phrase("Blockade", "%1 wins the round").arg(*name);
    return phrase("Blockade", "Player %1 wins the round").arg(seat + 1);
}

bool givesPoints(const logic::Program& program)
{
    const auto addsToScore = [](const logic::Action& action) {
        return action.word == logic::Action::Word::Add && action.subject == logic::scoreCounter;
    };
    return std::ranges::any_of(program.kinds, [](const logic::Kind& kind) { return kind.points != 0; })
        || std::ranges::any_of(program.sentences, [&](const logic::Sentence& sentence) {
               return std::ranges::any_of(sentence.actions, addsToScore);
           });
}

Text pointsOfAll(const Snakes<Rider>& snakes)
{
    Text points = Text::number(snakes[0].score);
    for (int seat = 1; seat < snakes.seats(); ++seat)
        points = Text::literal("%1 · %2").arg(points).arg(snakes[seat].score);
    return points;
}

} // namespace

void Blockade::draw(Frame& frame) const
{
    const Snakes<Rider>& snakes = m_round.snakes();
    snakes.drawBoard(frame, [&](Cell cell) { return snakes[0].trail.groundAt(cell); });
    for (int seat = 0; seat < m_round.seats(); ++seat) {
        if (!snakes[seat].isOnBoard())
            continue;
        snakes.drawMotion(frame, seat, percentOfMove(seat));
        if (snakes[seat].hasCrashed())
            drawCrash(frame, seat);
        if (m_series.phase() != Series::Phase::ShowingResult && !rules().isRaceAlone())
            drawSeatTag(frame, seat, frame.board.areaOf(m_round.level().starts[seat].cell),
                        m_series.isPlaying() ? m_series.phaseTicks() : 0, colorOf(seat));
    }
    rules().isRaceAlone() ? drawRaceReadouts(frame) : drawMatchReadouts(frame);
    if (rules().program && givesPoints(*rules().program))
        frame.counters.push_back({phrase("Blockade", "Score"), pointsOfAll(snakes)});
    m_round.logic().draw(frame);
    if (!status().isOver() && !m_series.isPlaying())
        drawBanner(frame);
}

void Blockade::drawAsGhost(Frame& frame) const
{
    if (rules().isRaceAlone()) // Among rivals, it would be taken for one of them.
        m_round.snakes().drawAsGhost(frame, percentOfMove(0));
}

int Blockade::percentOfMove(int seat) const
{
    return m_series.isPlaying() && m_round.isMoving(seat) ? m_round.snakes()[seat].percentOfMove() : 100;
}

void Blockade::drawRaceReadouts(Frame& frame) const
{
    const Ticks wholeSeconds = m_round.ticks() - m_round.ticks() % ticksPerSecond;
    const Readout moves{phrase("Goals", "Moves"), Text::number(m_round.moves())};
    frame.addSeatReadout(0, partyColor(0),
                         {phrase("Goals", "Time"), Text::duration(wholeSeconds), partyColor(0)});
    frame.readouts.push_back(moves);
    if (status().isOver())
        frame.figures = {std::vector{moves}};
}

void Blockade::drawMatchReadouts(Frame& frame) const
{
    for (int seat = 0; seat < m_round.seats(); ++seat) {
        const bool sitsOut = m_series.hasLeft(seat) || (m_series.isPlaying() && !m_round.isMoving(seat));
        addPartyReadout(frame, seat, m_round.teams(), m_series.tally(status().scores[seat]), sitsOut);
    }
    frame.readouts.push_back({phrase("Blockade", "Round"), Text::number(m_series.round())});
    frame.readouts.push_back({phrase("Blockade", "Draws"), m_series.tally(m_series.draws())});
    if (status().isOver()) {
        frame.figures = {{{phrase("Blockade", "Rounds"), Text::number(m_series.round())},
                          {phrase("Blockade", "Draws"), Text::number(m_series.draws())},
                          {phrase("Blockade", "Most moves"), Text::number(m_mostMoves)}}};
    }
}

void Blockade::drawCrash(Frame& frame, int seat) const
{
    // Between rounds the mark is larger than its cell, so that it is found at a glance on a full board.
    // While others steer round it, it must hide nothing.
    const int radius = m_series.isPlaying()
        ? gridCellSize / 2
        : std::max(gridCellSize * 4 / 5, std::max(frame.width, frame.height) / 36);
    const Point center = frame.board.areaOf(crashSite(seat)).center();
    frame.tiles.push_back({{center.x - radius, center.y - radius, 2 * radius, 2 * radius},
                           {.shape = TileShape::Crash, .color = Color::Yellow}});
}

void Blockade::drawBanner(Frame& frame) const
{
    const int size = std::min(frame.height / 4, std::max(frame.width, frame.height) / 14);
    Label banner{.area = {0, (frame.height - size) / 2, frame.width, size}};
    if (m_series.phase() == Series::Phase::GettingReady) {
        banner.text = Text::number(m_series.beatsLeft());
        banner.isCountIn = true;
        const int half = std::min({size, frame.width / 8, frame.height / 8});
        const Point center
            = m_round.seats() > 2 ? frame.board.area().center() : placeForCountIn(frame, half + gridCellSize);
        banner.area = {center.x - half, center.y - half, 2 * half, 2 * half};
    } else {
        // In the half of the arena where it does not hide the crash.
        const bool crashIsHigh = 2 * crashSite(m_decidingSeat).y < rules().height;
        banner.area.y += (crashIsHigh ? 1 : -1) * frame.height / 4;
        const SeatSet winners = m_series.winners();
        banner.text = winners.any() ? roundWonBy(winners, frame) : phrase("Blockade", "The round is a draw");
    }
    frame.labels.push_back(banner);
}

} // namespace quarters::blockade

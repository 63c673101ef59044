// The picture of a match: the round, who is who, what just happened, and the tally.
#include "gamecore/games/blockade/Blockade.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace quarters::blockade {

namespace {

/// As near the middle as keeps that far from each head's row and column, along which it may set off.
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

Text roundWonBy(int seat, const Frame& frame)
{
    if (const std::optional<Text> name = frame.nameOfSeat(seat))
        return phrase("Blockade", "%1 wins the round").arg(*name);
    return phrase("Blockade", "Player %1 wins the round").arg(seat + 1);
}

} // namespace

void Blockade::draw(Frame& frame) const
{
    frame.width = rules().width * cellSize;
    frame.height = rules().height * cellSize;
    frame.board.layOut({}, cellSize, rules().width, rules().height);
    frame.panels.push_back({frame.board.area(), Panel::Edge::Solid, Panel::Ground::Grid});
    m_round.draw(frame.board);
    m_round.trail(0).maze().drawSigns(frame);

    for (int seat = 0; seat < m_round.seats(); ++seat) {
        const bool sitsOut = m_left[seat] || (m_phase == Phase::Moving && !m_round.isMoving(seat));
        addPartyReadout(frame, seat,
                        Text::literal("%1 / %2").arg(m_status.scores[seat]).arg(rules().roundsToWin),
                        sitsOut);
        if (!m_round.isOnBoard(seat))
            continue;
        const bool glides = m_phase == Phase::Moving && m_round.isMoving(seat);
        frame.seat(seat).focus = m_round.drawMotion(
            seat, glides ? 100 * (m_progress + rules().movesPerSecond) / ticksPerSecond : 100, frame);
        m_round.trail(seat).drawPortalsInUse(frame);
        drawCrash(frame, seat);
        if (m_phase != Phase::ShowingCrash)
            drawSeatNumber(frame, seat, frame.board.areaOf(m_starts[seat].cell),
                           m_phase == Phase::Moving ? m_phaseTicks : 0, colorOf(seat));
    }
    frame.readouts.push_back({phrase("Blockade", "Round"), Text::number(m_status.level)});
    frame.readouts.push_back(
        {phrase("Blockade", "Draws"), Text::literal("%1 / %2").arg(m_draws).arg(rules().roundsToWin)});
    drawBanner(frame);
    if (m_status.isOver()) {
        frame.figures = {{{phrase("Blockade", "Rounds"), Text::number(m_status.level)},
                          {phrase("Blockade", "Draws"), Text::number(m_draws)},
                          {phrase("Blockade", "Most moves"), Text::number(m_mostMoves)}}};
    }
}

void Blockade::drawCrash(Frame& frame, int seat) const
{
    if (!m_round.crash(seat))
        return;
    // Larger than its cell, so that it is found at a glance on a full board of any size.
    // While others steer round it, it hides nothing.
    const int radius = m_phase == Phase::Moving
        ? cellSize / 2
        : std::max(cellSize * 4 / 5, std::max(frame.width, frame.height) / 36);
    const Point center = frame.board.areaOf(crashSite(seat)).center();
    frame.tiles.push_back({{center.x - radius, center.y - radius, 2 * radius, 2 * radius},
                           {.shape = TileShape::Crash, .color = Color::Yellow}});
}

void Blockade::drawBanner(Frame& frame) const
{
    if (m_phase == Phase::Moving || m_status.isOver())
        return;

    const int size = std::min(frame.height / 4, std::max(frame.width, frame.height) / 14);
    Label banner{.area = {0, (frame.height - size) / 2, frame.width, size}};
    if (m_phase == Phase::GettingReady) {
        banner.text = Text::number((readyTicks - m_phaseTicks + beatTicks - 1) / beatTicks);
        const int half = std::min({size, frame.width / 8, frame.height / 8});
        const Point center
            = m_round.seats() > 2 ? frame.board.area().center() : placeForCountIn(frame, half + cellSize);
        banner.area = {center.x - half, center.y - half, 2 * half, 2 * half};
    } else {
        // In the half of the arena where it does not hide the crash.
        const bool crashIsHigh = 2 * crashSite(m_lastToCrash).y < rules().height;
        banner.area.y += (crashIsHigh ? 1 : -1) * frame.height / 4;
        const std::optional<int> winner = m_round.winner();
        banner.text = winner ? roundWonBy(*winner, frame) : phrase("Blockade", "The round is a draw");
    }
    frame.labels.push_back(banner);
}

} // namespace quarters::blockade

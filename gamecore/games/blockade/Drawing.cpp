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
                gap = std::min(gap, std::abs(length * eighth / 8 - (*seat.focus).*axis));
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

    for (const int seat : bothSeats) {
        m_round.trail(seat).drawPortalsInUse(frame);
        drawCrash(frame, seat);
        drawSeatLabel(frame, seat);
        frame.seat(seat).focus = frame.board.areaOf(m_round.head(seat)).center();
        frame.addSeatReadout(seat, colorOf(seat),
                             {phrase("Blockade", "Player %1").arg(seat + 1),
                              Text::literal("%1 / %2").arg(m_status.scores[seat]).arg(rules().roundsToWin),
                              colorOf(seat)});
    }
    frame.readouts.push_back({phrase("Blockade", "Round"), Text::number(m_status.level)});
    frame.readouts.push_back(
        {phrase("Blockade", "Draws"), Text::literal("%1 / %2").arg(m_draws).arg(rules().roundsToWin)});
    drawBanner(frame);
}

void Blockade::drawCrash(Frame& frame, int seat) const
{
    if (!m_round.crash(seat))
        return;
    // Larger than its cell, so that it is found at a glance on a full board of any size.
    const int radius = std::max(cellSize * 4 / 5, std::max(frame.width, frame.height) / 36);
    const Point center = frame.board.areaOf(crashSite(seat)).center();
    frame.tiles.push_back({{center.x - radius, center.y - radius, 2 * radius, 2 * radius},
                           {.shape = TileShape::Crash, .color = Color::Yellow}});
}

void Blockade::drawSeatLabel(Frame& frame, int seat) const
{
    constexpr int fadeTicks = ticksPerSecond;
    const Ticks age = m_phase == Phase::Moving ? m_phaseTicks : 0;
    if (m_phase == Phase::ShowingCrash || age >= fadeTicks)
        return;

    // Above the start if there is room, and large enough to read on any arena.
    const int size = std::min(std::max(cellSize, std::max(frame.width, frame.height) / 18), frame.height / 3);
    const Rect start = frame.board.areaOf(rules().start(seat));
    const int x = std::max(0, std::min(start.center().x - size / 2, frame.width - size));
    const int y = start.y >= size ? start.y - size : start.y + cellSize;
    frame.seat(seat).label = frame.labels.size();
    frame.labels.push_back({.text = Text::number(seat + 1),
                            .area = {x, y, size, size},
                            .color = colorOf(seat),
                            .opacity = static_cast<std::uint8_t>(opaque * (fadeTicks - age) / fadeTicks)});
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
        const Point center = placeForCountIn(frame, half + cellSize);
        banner.area = {center.x - half, center.y - half, 2 * half, 2 * half};
    } else {
        // In the half of the arena where it does not hide the crash.
        const bool crashIsHigh = 2 * crashSite(m_round.crash(0) ? 0 : 1).y < rules().height;
        banner.area.y += (crashIsHigh ? 1 : -1) * frame.height / 4;
        banner.text = m_round.outcome() == Outcome::Draw ? phrase("Blockade", "The round is a draw")
                                                         : roundWonBy(m_round.crash(0) ? 1 : 0, frame);
    }
    frame.labels.push_back(banner);
}

} // namespace quarters::blockade

#include "gamecore/game/SeatLook.h"

namespace quarters {

Text playerCaption(int seat)
{
    return phrase("Seats", "Player %1").arg(seat + 1);
}

void drawSeatNumber(Frame& frame, int seat, const Rect& figure, Ticks age, Color color)
{
    constexpr int fadeTicks = ticksPerSecond;
    if (age >= fadeTicks)
        return;
    // Large enough to read on any arena.
    const int size = std::min(std::max(10, std::max(frame.width, frame.height) / 18), frame.height / 3);
    const int x = std::max(0, std::min(figure.center().x - size / 2, frame.width - size));
    const int y = figure.y >= size ? figure.y - size : figure.y + figure.height;
    frame.seat(seat).label = frame.labels.size();
    frame.labels.push_back({.text = Text::number(seat + 1),
                            .area = {x, y, size, size},
                            .color = color,
                            .opacity = static_cast<std::uint8_t>(opaque * (fadeTicks - age) / fadeTicks)});
}

void addPartyReadout(Frame& frame, int seat, Text value, bool isOut)
{
    frame.addSeatReadout(seat, partyColor(seat),
                         {playerCaption(seat), std::move(value), isOut ? Color::Muted : partyColor(seat)});
    frame.seat(seat).isOut = isOut;
}

} // namespace quarters

#include "gamecore/game/SeatLook.h"

namespace quarters {

Text playerCaption(int seat)
{
    return phrase("Seats", "Player %1").arg(seat + 1);
}

Text teamCaption(int seat, const Teams& teams)
{
    return phrase("Seats", "Team %1").arg(teams.sideOf(seat) + 1);
}

Text namesOfSeats(SeatSet seats, const std::vector<Text>& names)
{
    Text all;
    for (int seat = 0; seat < maxSeats; ++seat) {
        if (!seats[seat])
            continue;
        const Text name
            = seat < std::ssize(names) && !names[seat].isEmpty() ? names[seat] : playerCaption(seat);
        const Text joint = seats.reset(seat).none() ? phrase("Seats", "%1 and %2") : Text::literal("%1, %2");
        all = all.isEmpty() ? name : joint.arg(all).arg(name);
    }
    return all;
}

Text seatTag(int seat)
{
    return phrase("Seats", "P%1").arg(seat + 1);
}

void drawSeatTag(Frame& frame, int seat, const Rect& figure, Ticks age, Color color)
{
    constexpr int fadeTicks = ticksPerSecond;
    if (age >= fadeTicks)
        return;
    // Large enough to read on any arena.
    const int size = std::min(std::max(10, std::max(frame.width, frame.height) / 22), frame.height / 3);
    const int width = std::min(3 * size / 2, frame.width);
    const int x = std::clamp(figure.center().x - width / 2, 0, frame.width - width);
    const int y = figure.y >= size ? figure.y - size : figure.y + figure.height;
    frame.seat(seat).label = frame.labels.size();
    frame.labels.push_back({.text = seatTag(seat),
                            .area = {x, y, width, size},
                            .color = color,
                            .opacity = static_cast<std::uint8_t>(opaque * (fadeTicks - age) / fadeTicks)});
}

void addPartyReadout(Frame& frame, int seat, const Teams& teams, Text value, bool isOut)
{
    const Color color = partyColor(seat, teams);
    frame.addSeatReadout(seat, color, {playerCaption(seat), std::move(value), isOut ? Color::Muted : color});
    frame.seat(seat).isOut = isOut;
}

} // namespace quarters

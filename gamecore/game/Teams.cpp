#include "gamecore/game/Teams.h"

#include <algorithm>
#include <bit>

namespace quarters {

namespace {

int firstSeatIn(SeatSet seats)
{
    return std::countr_zero(seats.to_ulong());
}

} // namespace

Teams::Teams(const NumberList& numbers)
{
    for (int seat = 0; seat < maxSeats && seat < std::ssize(numbers); ++seat)
        m_numbers[seat] = static_cast<std::uint8_t>(std::clamp(numbers[seat], 1, maxSeats));
}

SeatSet Teams::membersOf(int seat) const
{
    return seatsWhere(maxSeats, [&](int other) { return areTogether(seat, other); });
}

int Teams::firstOfSide(int seat) const
{
    return exist() ? firstSeatIn(membersOf(seat)) : seat;
}

int Teams::sidesAmong(SeatSet seats) const
{
    if (!exist())
        return static_cast<int>(seats.count());
    int sides = 0;
    for (; seats.any(); ++sides)
        seats &= ~membersOf(firstSeatIn(seats));
    return sides;
}

std::optional<int> Teams::soleSideAmong(SeatSet seats) const
{
    return sidesAmong(seats) == 1 ? std::optional(firstSeatIn(seats)) : std::nullopt;
}

} // namespace quarters

// Which seats play together against the others. A side is a team, or a seat that plays for itself, so code
// that asks about sides need not know whether there are teams.
#pragma once

#include "gamecore/game/Input.h"
#include "gamecore/rules/RuleValues.h"

#include <array>
#include <optional>

namespace quarters {

class Teams {
public:
    /// Each seat plays for itself.
    Teams() = default;
    /// A team's number for each seat, or none at all.
    explicit Teams(const NumberList& numbers);

    bool exist() const { return m_numbers[0] != 0; }
    /// From 0: one less than the team's number, and without teams the seat itself.
    int sideOf(int seat) const { return exist() ? m_numbers[seat] - 1 : seat; }
    /// A seat is together with itself.
    bool areTogether(int seat, int other) const { return sideOf(seat) == sideOf(other); }
    /// That seat and its team-mates.
    SeatSet membersOf(int seat) const;
    /// Holds for one seat of each side.
    bool isFirstOfSide(int seat) const { return firstOfSide(seat) == seat; }
    int firstOfSide(int seat) const;
    int sidesAmong(SeatSet seats) const;
    /// The first of those seats, if they are all on one side.
    std::optional<int> soleSideAmong(SeatSet seats) const;

    /// Adds up what each member of that seat's side has.
    std::int64_t total(int seat, const auto& valueOfSeat) const
    {
        if (!exist())
            return valueOfSeat(seat);
        std::int64_t sum = 0;
        for (int member = 0; member < maxSeats; ++member)
            sum += areTogether(seat, member) ? valueOfSeat(member) : 0;
        return sum;
    }

private:
    std::array<std::uint8_t, maxSeats> m_numbers{}; ///< 0 for a seat that is in no team.
};

/// Those of the first `seats` for which the test holds.
SeatSet seatsWhere(int seats, const auto& holds)
{
    SeatSet found;
    for (int seat = 0; seat < seats; ++seat)
        found[seat] = holds(seat);
    return found;
}

} // namespace quarters

// The names that the people at this computer last gave.
#pragma once

#include "app/store/scores/Entry.h"
#include "app/store/settings/Settings.h"
#include "app/ui/input/Seating.h"

namespace quarters {

/// A name goes with the controls that a person joined by. Otherwise the first person has the usual name, in
/// whichever seat they sit.
inline Setting<QString> nameSetting(const Seating& here, const Lineup& lineup, int seat)
{
    if (const auto place = std::ranges::find(here.places, seat, &Seating::Place::seat);
        place != here.places.end() && here.isGathered)
        return {place->nameKey, {}};
    return setting::nameOfPerson(
        static_cast<int>(std::ranges::count(std::span(lineup).first(seat), std::string())));
}

inline SeatNames rememberedNames(const Settings& settings, const Lineup& lineup, const Seating& here = {})
{
    SeatNames names;
    for (int seat = 0; seat < maxSeats; ++seat)
        names[seat]
            = lineup[seat].empty() ? tidyName(settings.get(nameSetting(here, lineup, seat))) : QString();
    return names;
}

} // namespace quarters

// The names that the people at this computer last gave.
#pragma once

#include "app/store/scores/Entry.h"
#include "app/store/settings/Settings.h"

namespace quarters {

/// The first person has the usual name, in whichever seat they sit.
inline Setting<QString> nameSetting(const Lineup& lineup, int seat)
{
    const auto peopleBefore = std::ranges::count(std::span(lineup).first(seat), std::string());
    if (peopleBefore == 0)
        return setting::playerName;
    return {peopleBefore == 1 ? "player/secondName" : "player/name" + QString::number(peopleBefore + 1), {}};
}

inline SeatNames rememberedNames(const Settings& settings, const Lineup& lineup)
{
    SeatNames names;
    for (int seat = 0; seat < maxSeats; ++seat)
        names[seat] = lineup[seat].empty() ? tidyName(settings.get(nameSetting(lineup, seat))) : QString();
    return names;
}

} // namespace quarters

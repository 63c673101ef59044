#include "app/store/scores/Records.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace quarters {

namespace {

auto personality(const Entrant& player)
{
    return std::tuple(player.name, player.computer, player.isNameless() ? player.seat : -1);
}

} // namespace

void Tally::add(Outcome outcome, int times)
{
    wins += outcome == Outcome::Won ? times : 0;
    draws += outcome == Outcome::Draw ? times : 0;
    losses += outcome == Outcome::Lost ? times : 0;
}

std::vector<DuelRecord> recordsOf(const Entries& duels)
{
    using Personality = decltype(personality({}));
    std::map<std::pair<Personality, Personality>, std::size_t> places;
    std::vector<DuelRecord> records;
    for (const Entry& duel : duels) {
        if (!duel.isFinished())
            continue;
        const auto [place, isNew]
            = places.try_emplace({personality(duel.player), personality(duel.opponent)}, records.size());
        if (isNew)
            records.push_back({duel.player, duel.opponent});
        DuelRecord& record = records[place->second];
        record.tally.add(duel.outcome);
        record.lastPlayedAt = std::max(record.lastPlayedAt, duel.playedAt);
    }
    std::ranges::stable_sort(records, {}, [](const DuelRecord& record) {
        return std::tuple(-record.tally.wins, record.tally.losses, -record.tally.draws);
    });
    return records;
}

} // namespace quarters

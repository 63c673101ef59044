#include "gamecore/party/Candidates.h"

#include "gamecore/party/Sides.h"

#include <algorithm>
#include <iterator>
#include <tuple>

namespace quarters::party {

std::vector<Entrant> entrantsOf(const Candidates& candidates)
{
    std::vector<Entrant> entrants;
    std::ranges::transform(candidates, std::back_inserter(entrants), &Candidate::entrant);
    return entrants;
}

Candidates dealSeats(const Candidates& candidates, int seats)
{
    std::vector<const Candidate*> waiting;
    for (const Candidate& candidate : candidates)
        waiting.push_back(&candidate);
    std::vector<const Candidate*> chosen;
    const auto claimOf = [&chosen](const Candidate* one) {
        const auto mates = std::ranges::count_if(
            chosen, [one](const Candidate* other) { return areMates(one->entrant, other->entrant); });
        return std::tuple(!one->member, mates, one->lastMatch);
    };
    while (std::ssize(chosen) < seats && !waiting.empty()) {
        const auto next = std::ranges::min_element(waiting, {}, claimOf);
        chosen.push_back(*next);
        waiting.erase(next);
    }
    std::ranges::sort(chosen);
    Candidates players;
    for (const Candidate* candidate : chosen)
        players.push_back(*candidate);
    return players;
}

Begin seated(MatchPlan plan, const Candidates& players)
{
    Begin begin{.plan = std::move(plan)};
    const std::vector<Entrant> entrants = entrantsOf(players);
    formSides(begin.plan.setup, entrants);
    const std::vector<Color> colors = colorsOf(entrants, begin.plan.setup.format());
    for (std::size_t seat = 0; const Candidate& player : players) {
        begin.seats.push_back({player.member, player.player.name, player.place, colors[seat]});
        begin.plan.lineup[seat] = player.player.kind;
        begin.plan.setup.options[seat++] = player.player.options;
    }
    return begin;
}

} // namespace quarters::party

#include "gamecore/party/Candidates.h"

#include <algorithm>
#include <numeric>

namespace quarters::party {

std::vector<std::optional<int>> dealSeats(const std::vector<Candidate>& candidates, int seats)
{
    std::vector<std::size_t> chosen(candidates.size());
    std::iota(chosen.begin(), chosen.end(), 0);
    std::ranges::stable_sort(chosen, {}, [&](std::size_t index) {
        return std::pair(!candidates[index].member, candidates[index].lastMatch);
    });
    chosen.resize(std::min<std::size_t>(chosen.size(), seats));
    std::ranges::sort(chosen);
    std::vector<std::optional<int>> dealt(candidates.size());
    for (int seat = 0; const std::size_t index : chosen)
        dealt[index] = seat++;
    return dealt;
}

Begin seated(MatchPlan plan, const std::vector<Candidate>& candidates)
{
    Begin begin{.plan = std::move(plan)};
    const auto dealt = dealSeats(candidates, begin.plan.setup.format().seats);
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        if (const std::optional<int> seat = dealt[index]) {
            const Player& player = candidates[index].player;
            begin.seats.push_back({candidates[index].member, player.name});
            begin.plan.lineup[*seat] = player.kind;
            begin.plan.setup.options[*seat] = player.options;
        }
    }
    return begin;
}

} // namespace quarters::party

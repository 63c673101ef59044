#include "gamecore/game/Setup.h"

#include "gamecore/rules/Validation.h"

#include <algorithm>
#include <span>
#include <utility>

namespace quarters {

Setup Setup::of(const GameDefinition& game, RuleValues rules, std::uint64_t seed)
{
    Setup setup{.game = &game, .rules = std::move(rules), .seed = seed, .revision = game.revision};
    setup.options.fill(game.options.defaults());
    return setup;
}

Problems Setup::problems() const
{
    Problems found = validate(game->rules, rules);
    const int seats = std::max(baseSeats, found.empty() ? format().seats : 0);
    for (const RuleValues& seatOptions : std::span(options).first(seats)) {
        for (Problem& problem : validate(game->options, seatOptions))
            found.push_back(std::move(problem));
    }
    return found;
}

} // namespace quarters

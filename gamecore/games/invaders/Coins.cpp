#include "gamecore/games/invaders/Coins.h"

namespace quarters::invaders::coin {

namespace {

/// All but the players.
Mix battlefield(const Rules& rules, std::uint64_t seed, int seat)
{
    constexpr int bombingPatterns = 15 * 16;
    Mix mix(rules, seed);
    mix.add(WaveMaker(rules));
    mix.add(Bomber(Random(seed).below(bombingPatterns)));
    mix.add(SaucerMaker());
    mix.add(Drummer());
    for (int place = 0; place < rules.shields; ++place)
        mix.add(Shield(place, rules.shields, seat));
    return mix;
}

} // namespace

Mix invaders(const Rules& rules, std::uint64_t seed, int seat)
{
    Mix mix = battlefield(rules, seed, seat);
    mix.add(CannonMaker(seat, rules.lives));
    mix.add(ScoreKeeper());
    if (rules.players > 1)
        mix.add(Signal(seat));
    return mix;
}

Mix together(const Rules& rules, std::uint64_t seed)
{
    Mix mix = battlefield(rules, seed, 0);
    for (int seat = 0; seat < rules.players; ++seat) {
        mix.add(CannonMaker(seat, rules.lives));
        mix.add(ScoreKeeper(Owner(seat)));
    }
    mix.add(RollCall());
    return mix;
}

Mix slug(const Rules& rules, std::uint64_t seed)
{
    Mix mix = invaders(rules, seed, 0);
    mix.add(Robot());
    return mix;
}

} // namespace quarters::invaders::coin

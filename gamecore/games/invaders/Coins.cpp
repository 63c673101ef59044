#include "gamecore/games/invaders/Coins.h"

namespace quarters::invaders::coin {

Mix invaders(const Rules& rules, std::uint64_t seed, int seat)
{
    constexpr int bombingPatterns = 15 * 16;
    Mix mix(rules, seed);
    mix.add(WaveMaker(rules));
    mix.add(CannonMaker(seat, rules.lives));
    mix.add(Bomber(Random(seed).below(bombingPatterns)));
    mix.add(SaucerMaker());
    mix.add(ScoreKeeper());
    mix.add(Drummer());
    for (int place = 0; place < rules.shields; ++place)
        mix.add(Shield(place, rules.shields, seat));
    if (rules.players > 1)
        mix.add(Signal(seat));
    return mix;
}

Mix slug(const Rules& rules, std::uint64_t seed)
{
    Mix mix = invaders(rules, seed, 0);
    mix.add(Robot());
    return mix;
}

} // namespace quarters::invaders::coin

#include "gamecore/games/asteroids/Coins.h"

namespace quarters::asteroids::coin {

void slug(Mix& mix)
{
    mix.add(WaveMaker(mix.rules()));
    mix.add(SaucerMaker(mix.rules()));
    mix.add(GameOver());
}

void noAsteroids(Mix& mix)
{
    mix.add(ShipMaker(mix.rules()));
    mix.add(SaucerMaker(mix.rules()));
    mix.add(ScoreKeeper(0, mix.rules().lives));
    mix.add(Thumper());
}

void quarter(Mix& mix)
{
    noAsteroids(mix);
    mix.add(WaveMaker(mix.rules()));
}

void twoPlayer(Mix& mix)
{
    quarter(mix);
    mix.add(ScoreKeeper(1, mix.rules().lives));
    mix.add(Signal(0));
}

void together(Mix& mix)
{
    for (int seat = 0; seat < mix.rules().players; ++seat) {
        mix.add(ShipMaker(mix.rules(), Owner(seat)));
        mix.add(ScoreKeeper::inCrew(seat, mix.rules().lives));
    }
    mix.add(RollCall());
    mix.add(WaveMaker(mix.rules()));
    mix.add(SaucerMaker(mix.rules()));
    mix.add(Thumper());
}

void insert(Mix& mix)
{
    const Rules& rules = mix.rules();
    if (rules.players == 0)
        slug(mix);
    else if (rules.isCrew())
        together(mix);
    else if (rules.players == 2)
        twoPlayer(mix);
    else if (!rules.hasWaves() && !rules.program)
        noAsteroids(mix);
    else
        quarter(mix);
}

} // namespace quarters::asteroids::coin

// What a computer player works out from the screen: where to stand for a shot, and where it is safe.
#pragma once

#include "gamecore/games/invaders/Coins.h"

namespace quarters::invaders {

/// One of a level's things, as far as a player can tell where it is going.
struct Mover {
    Rect body;
    Vector velocity;

    Rect bodyIn(int ticks) const
    {
        return {body.x + velocity.x.rounded(ticks), body.y + velocity.y.rounded(ticks), body.width,
                body.height};
    }
};

/// How long a shot fired now takes to get there.
int flightTicksTo(const Rect& target);

/// Where an invader will be after that many ticks of the march, turns at the edges included.
Rect foresee(const Invader& invader, const Mix& mix, int ticks);

/// The lowest invader of each column that has one, from left to right.
void findFrontLine(const Mix& mix, std::vector<const Invader*>& front);

/// A crew divides the columns from left to right by seat, so that two do not shoot at one invader.
void keepOwnShare(const Mix& mix, int seat, std::vector<const Invader*>& front);

/// Whether the cannon can roll its muzzle to x and stay, as far as the bombs and the hazards of the next
/// ticks go.
bool isSafeToGo(const Mix& mix, const Cannon& cannon, int x, int ticks, std::span<const Mover> hazards);

/// The safe place that is nearest to the wanted one. If no place is safe, it is the wanted one.
int safePlaceNear(const Mix& mix, const Cannon& cannon, int wanted, int ticks,
                  std::span<const Mover> hazards);

/// Holds left or right until the cannon is as near to x as it can get.
void steerTo(int x, const Cannon& cannon, const Rules& rules, Buttons& buttons);

} // namespace quarters::invaders

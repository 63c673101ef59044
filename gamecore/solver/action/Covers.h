// How near a position is to having its targets covered.
#pragma once

#include "gamecore/solver/action/WayToWin.h"

namespace quarters::solver {

struct Covering {
    int covered = 0;
    int cellsToGo = 0; ///< Roughly, for all the covers that are still to be moved.
};

/// It marks those covers as wanted. The guide has just filled in the sight from that game.
Covering surveyCovers(const WayToWin& way, ActionGuide& guide, const Game& game, Sight& sight);

} // namespace quarters::solver

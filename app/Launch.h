// Runs the window program from its command line to its exit status. It includes no Qt, so main.cpp is quick
// to build.
#pragma once

#include "gamecore/game/GameDefinition.h"

namespace quarters {

int launch(int argc, char** argv, const GameList& games);

} // namespace quarters

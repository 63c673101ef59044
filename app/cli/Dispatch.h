// Finds the subcommand, parses its arguments, and turns failures into exit statuses.
#pragma once

#include "gamecore/game/GameDefinition.h"

namespace quarters::cli {

int dispatch(int argc, char** argv, const GameList& games);

} // namespace quarters::cli

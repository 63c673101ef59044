// The layers of a closing wall, which depend on the size of the board.
#pragma once

#include "gamecore/logic/Board.h"

namespace quarters {

/// Makes up to `most` rings of that kind, from the edge inwards. The first layer that waits and holds the
/// kind is the model. Its sentence is repeated for each ring, at a multiple of its time, and any other such
/// layer is replaced. The rings stop short if the level has no room for more layers or sentences.
void fitRings(const Schema& schema, const logic::Board& board, RuleValues& values, const std::string& kind,
              int most);

} // namespace quarters

// Short ways to write puzzles in tests, and to check the solver's answers.
#pragma once

#include "gamecore/solver/Solver.h"
#include "tests/support/LogicLevels.h"

namespace quarters::test {

using Changes = std::vector<std::string>;

/// Turn-based Snake, one cell long at [0, 0]. The rows give its size and its things. Kinds and sentences are
/// JSON with single quotes.
Setup snakePuzzle(const std::vector<std::string>& rows, const std::string& kinds, const std::string& logic,
                  const Changes& more = {});
/// A puzzle of exactly those pieces, with no hold and no goal.
Setup tetrisPuzzle(const std::vector<std::string>& board, const std::string& pieces,
                   const Changes& more = {});

/// Small ones, with random things and sentences.
Setup randomSnakePuzzle(Random& random, const Changes& more = {});
Setup randomTetrisPuzzle(Random& random, int pieces);

/// Checks that any win replays and wins.
solver::Answer solveChecked(const Setup& setup, const solver::Settings& settings = {});
/// The moves of a win that the solver calls the shortest, or -1 if it calls the level impossible. Any other
/// answer fails the test.
std::int64_t fewestMovesOf(const Setup& setup);

} // namespace quarters::test

// Plays a puzzle's moves on a match as fast as they can be played.
#pragma once

#include "gamecore/game/PuzzleGuide.h"
#include "gamecore/solver/common/Search.h"

namespace quarters::solver {

/// Null if the level cannot be searched exactly.
std::unique_ptr<PuzzleGuide> puzzleGuideFor(const Setup& setup);

/// It is empty once the match is over.
Position positionIn(const Match& match, PuzzleGuide& guide);

/// Whether the match's last step fired that sentence for the first seat.
bool hasFired(const Match& match, std::optional<int> sentence);

class MovePlayer {
public:
    explicit MovePlayer(std::optional<int> bannedSentence = {}) : m_bannedSentence(bannedSentence) {}

    /// It first lets go of any buttons that are held. False if the move fires the banned sentence. Each step
    /// is added to the record, if there is one.
    bool play(const PuzzleMove& move, Match& match, Replay* record = nullptr);

private:
    std::optional<int> m_bannedSentence;
    Input m_input; ///< Kept for its capacity.
};

} // namespace quarters::solver

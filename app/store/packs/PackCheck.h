// Plays the replays that packs and results hold, within one limit on the work that a file may ask for.
#pragma once

#include "app/formats/PackFormat.h"
#include "app/store/scores/ReplayCheck.h"

namespace quarters {

/// What playing a run has shown.
struct CheckedRun {
    LevelKey level;
    Win win;
};

/// For one file, on one thread.
class PackChecker {
public:
    /// Told many times a second how many of the replays are done. False cancels the check.
    using Progress = std::function<bool(int done, int total)>;

    /// The effort is processor time, for all the replays together.
    explicit PackChecker(GameList games, Progress progress = {},
                         std::chrono::milliseconds effort = std::chrono::seconds(30));

    /// Gives each level the result that its proof really has, and for each level why it is not proved. Throws
    /// a Refusal if the pack has no name or no level, if it is too much work, or if the check is cancelled.
    std::vector<Problems> prove(Pack& pack);
    /// The same, but it also throws unless every level is proved.
    Pack proved(Pack pack);

    /// Throws a Refusal if a run is not a person's win.
    std::vector<CheckedRun> proved(const PackResults& results);

private:
    /// Throws a Refusal for what is wrong with this replay alone.
    Timeline play(const std::string& replay, std::size_t index, std::size_t total);
    void refuseIfStopped() const;

    GameList m_games;
    Progress m_progress;
    std::chrono::milliseconds m_effort;
    std::chrono::duration<double> m_start = processorTime();
    bool m_isCancelled = false;
};

/// The progress of one of several checks that share a progress bar. The whole may be empty.
PackChecker::Progress partOf(const PackChecker::Progress& whole, qsizetype index, qsizetype parts);

} // namespace quarters

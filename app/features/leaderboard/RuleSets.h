// The rules that a game's leaderboard offers. Like the standings, they are gathered off the window's thread.
#pragma once

#include "app/store/presets/PresetReader.h"
#include "app/store/scores/Entry.h"

#include <memory>
#include <optional>

namespace quarters {

struct RuleSet {
    QString title; ///< No other set of the game has the same.
    std::string fingerprint;
    Ranking ranking = Ranking::HighestScore;
    std::array<int, categoryCount> sizes{};
    std::optional<Preset> preset; ///< The first that has these rules.
    ScoreTable stored;            ///< Where no preset has them.

    /// Nothing if this version of the game cannot play the rules.
    std::optional<Preset> playable(const GameDefinition& game) const;
};

using RuleSets = std::vector<RuleSet>;
using SharedRuleSets = std::shared_ptr<const RuleSets>;

/// Those of the presets come first, with or without scores. There is always at least one.
RuleSets ruleSetsOf(const GameDefinition& game, const std::vector<PresetEntry>& presets,
                    const std::vector<ScoreTable>& tables, const std::optional<PresetEntry>& level = {});

/// The first of those fingerprints that has any scores; or else that of the last set that has; or else the
/// first.
std::string firstWithScores(const RuleSets& sets, const std::vector<std::string>& fingerprints);

} // namespace quarters

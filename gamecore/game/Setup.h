// Everything but the inputs that decides how a match goes.
#pragma once

#include "gamecore/game/GameDefinition.h"

#include <array>
#include <cstdint>

namespace quarters {

struct Setup {
    const GameDefinition* game = nullptr;
    RuleValues rules;
    /// Beyond the first two, only those of the match's seats count.
    std::array<RuleValues, maxSeats> options;
    std::uint64_t seed = 0;
    /// Which corrections of the game's behaviour apply. A stored match keeps the one that it was played by.
    int revision = 1;

    /// With default options and the game's newest revision.
    static Setup of(const GameDefinition& game, RuleValues rules, std::uint64_t seed);

    /// What is wrong with the rules or the options.
    Problems problems() const;
    /// Needs rules without problems.
    MatchFormat format() const { return game->format(rules); }

    friend bool operator==(const Setup&, const Setup&) = default;
};

} // namespace quarters

// The rules of Space Invaders. The defaults are the figures of 1978.
#pragma once

#include "gamecore/flyers/SharedRules.h"
#include "gamecore/flyers/WaveLayers.h"
#include "gamecore/rules/RuleList.h"

namespace quarters::invaders {

inline constexpr int rackColumns = 11;
inline constexpr int rackRows = 6;

struct Wave {
    int drop = 0;
    int speed = 2;
    int fireRate = 100;
    int saucerEvery = 256; ///< In tenths of a second.
    std::string layerName;
    flyers::WaveLayer layer;
};

struct Rules {
    std::vector<Wave> waves{{0}, {3}, {5}, {6}, {6}, {6}, {7}, {7}, {7}};
    int startWave = 1;
    int lives = 3;
    int players = 1;
    int bonusLifeScore = 1500;

    CellGrid formation = CellGrid::fromRows(std::vector(5, std::string(rackColumns, '#')));
    int rackSpeed = 100;

    int shields = 4;
    bool renewShields = true;
    int cannonSpeed = 1;
    int shotCount = 1;

    int goalWaves = 0;
    int timeLimitSeconds = 0;
    RankBy rankBy = RankBy::Score;
    int fixedSeed = 0;
    bool together = false;
    int shotsPerPress = 1;
    bool shielded = false;
    Starts starts;

    std::shared_ptr<const logic::Program> program; ///< Null in a level without things or logic.

    static void describe(RuleList<Rules>& list);
    void complete(const RuleValues& values);
    Problems check() const;
    Problems warnings() const;
    Text goal() const { return flyers::WaveGoal::of(*this).text(); }
    std::vector<Suggestion> suggestions() const
    {
        return {flyers::WaveGoal::of(*this).suggestedRankingFor(sides())};
    }
    MatchFormat format() const { return flyers::WaveGoal::of(*this).formatFor(players, together); }
    bool isCrew() const { return together && players > 1; }
    /// How many win or lose on their own: a crew counts as one.
    int sides() const { return isCrew() ? 1 : players; }

    /// Whether the waves go on when one has nothing to destroy.
    bool hasWaves() const;
    /// Counted from 1. After the last row, the waves go round again from the second.
    const Wave& wave(int number) const
    {
        const auto laterRows = std::ssize(waves) - 1;
        return number == 1 || laterRows == 0 ? waves.front() : waves[1 + (number - 2) % laterRows];
    }
};

} // namespace quarters::invaders

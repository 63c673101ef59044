// The rules of Asteroids.
#pragma once

#include "gamecore/flyers/SharedRules.h"
#include "gamecore/flyers/WaveLayers.h"
#include "gamecore/games/asteroids/Body.h"
#include "gamecore/rules/RuleList.h"

namespace quarters::asteroids {

struct Wave {
    int rocks = 4;
    int speed = 100;
    int size = 3;
    int saucerEvery = 70; ///< In tenths of a second.
    std::string layerName;
    flyers::WaveLayer layer;
};

struct Rules {
    std::vector<Wave> waves{{4, 60}, {6, 70}, {8, 80}, {10, 90}, {11, 100}};
    int startWave = 1;
    int lives = 4;
    int players = 1;
    int freeShipScore = 10'000;
    int nextShipSeconds = 0;

    int width = 1280;
    int height = 800;
    int rockSpeed = 100;
    int splitSpeedUp = 25;
    int smallSaucerScore = 6000;
    bool rammingScores = true;

    int turnRate = 225;
    int thrust = 360;
    int drag = 40;
    int topSpeed = 480;

    int missileCount = 4;
    int missileSpeed = 420;
    int missileLifeMs = 3000;

    bool hyperspace = true;
    int hyperspaceRechargeMs = 5000;
    int hyperspaceRisk = 20;
    bool hyperspaceStartsCharged = true;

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

    Field field() const { return {width, height}; }
    /// Counted from 1. The last row repeats.
    const Wave& wave(int number) const { return waves[std::min<std::size_t>(number, waves.size()) - 1]; }
};

/// How the mix finds collisions: whether they touch on their way to where they will be next tick.
inline bool touches(const Body& a, const Body& b, const Rules& rules)
{
    return Approach::between(a, b, rules.field()).touchesWithin(1);
}

} // namespace quarters::asteroids

// How a cup stands. It is all that the guests of a room are told of one.
#pragma once

#include "gamecore/party/Cup.h"

namespace quarters::party {

struct CupTable {
    /// Whoever beats all their rivals in a heat gets this, and the others their share of it. So a heat is
    /// worth as much on average, whatever its size.
    static constexpr int pointsForAWin = 10;

    /// A team, or somebody who has none.
    struct Row {
        int place = 1;
        std::vector<std::string> names;
        int team = noTeam;
        Color color = Color::Ink;
        std::vector<std::optional<int>> points; ///< For each round. A team has the mean of those who played.
        bool isOut = false;

        int total() const;
        std::optional<int> pointsIn(std::size_t round) const
        {
            return round < points.size() ? points[round] : std::nullopt;
        }

        friend bool operator==(const Row&, const Row&) = default;
    };

    std::string name;
    std::vector<std::string> levels; ///< The name of each round's level, as far as the rounds are known.
    int round = 0;                   ///< The one that is being played, or the last. It counts from 0.
    bool isKnockOut = false;
    bool isOver = false;
    std::vector<Row> rows; ///< The best first.

    bool exists() const { return !levels.empty(); }
    bool isUnderWay() const { return exists() && !isOver; }
    /// From its first result to its last, the teams stay as they are.
    bool fixesTeams() const { return isUnderWay() && !rows.empty(); }

    friend bool operator==(const CupTable&, const CupTable&) = default;
};

CupTable tableOf(const Cup& cup);

/// For each of the cup's entrants, whether their side has been knocked out.
std::vector<bool> whoIsOut(const Cup& cup);

} // namespace quarters::party

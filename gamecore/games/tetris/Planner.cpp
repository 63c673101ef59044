#include "gamecore/games/tetris/Planner.h"

#include "gamecore/games/tetris/PlacementRating.h"
#include "gamecore/games/tetris/Placements.h"
#include "gamecore/games/tetris/SearchTerms.h"

#include <algorithm>
#include <limits>

namespace quarters::tetris {

namespace {

Aim aimIn(const Tetris& game)
{
    constexpr int safeRows = 11;
    const Rules& rules = game.rules();
    const bool pays = rules.scoring != Scoring::Flat && rules.rankBy != RankBy::Time && rules.pieceLimit == 0
        && !rules.isWonByLogic();
    const bool isSafe = rules.width >= 8 && game.well().top() >= safeRows && !game.well().hasOverhang();
    return pays && isSafe ? Aim::Tetrises : Aim::Survive;
}

/// Moves a rating by up to 3% either way, always alike for the same style and key.
int styled(int rating, std::uint64_t style, int key)
{
    constexpr int mostThousandths = 30;
    if (style == 0)
        return rating;
    const int thousandths
        = Random(Hash().add(style).add(key).value()).between(-mostThousandths, mostThousandths);
    return rating + static_cast<int>(std::int64_t{rating} * thousandths / 1000);
}

} // namespace

int effortCalledFor(const Rules& rules)
{
    constexpr int longestPuzzle = 24;
    if (!fitsTheSearch(rules))
        return 0;
    if (rules.goalSpins > 0 || (rules.hasGoal() && rules.pieceLimit > 0 && rules.pieceLimit <= longestPuzzle))
        return 3000;
    if (rules.width < 8 || rules.height < 18 || rules.previews < 2 || rules.isDig() || rules.isWonByLogic()
        || rules.pieceLimit > 0)
        return 0;
    if (rules.players > 1 || rules.practice)
        return 900;
    return rules.scoring == Scoring::Modern && rules.rankBy == RankBy::Score && rules.dealing == Dealing::Bag
            && rules.faultLimit == 0
        ? 40
        : 0;
}

Target quickChoiceFor(const Tetris& game, std::uint64_t style)
{
    const Well& well = game.well();
    const Aim aim = aimIn(game);
    Placements placements;
    Piece choice = well.landed(game.piece());
    int best = std::numeric_limits<int>::min();
    const auto consider = [&](const Piece& start) {
        for (const Placement& placement : placements.find(well, start, {.kicks = game.rules().kicks})) {
            const int key = 4 * placement.piece.left() + placement.piece.turns;
            if (const int value = styled(appraise(well, placement.piece, aim), style, key); value > best) {
                best = value;
                choice = placement.piece;
            }
        }
    };
    consider(game.piece());
    if (const std::optional<Shape> other = game.shapeByHold(); other && other != game.piece().shape)
        consider(well.entering(*other));
    return {choice};
}

void Planner::begin(const Tetris& game, int effort, int previews)
{
    m_effort = effort;
    m_spent = 0;
    if (effort == 0)
        return;
    if (!m_beam) {
        search::Weights weights = search::tunedWeights;
        for (int feature = 0; int& weight : weights)
            weight = styled(weight, m_style, feature++);
        m_beam.emplace(geometryOf(game.rules()), stakesOf(game.rules()), weights);
    }
    const search::Position position = positionOf(game, previews);
    m_beam->begin(position, 1 + effort / std::max(1, static_cast<int>(position.queue.size()) - 2));
}

void Planner::think(int steps)
{
    if (m_effort == 0 || !m_beam)
        return;
    for (; steps > 0 && !m_beam->isDone(); --steps)
        m_beam->step(m_spent++ * search::Beam::fullEffort / m_effort);
}

Target Planner::choice(const Tetris& game) const
{
    const std::optional<search::Move> move = m_effort > 0 && m_beam ? m_beam->best() : std::nullopt;
    return move ? targetOf(*move, game.rules().height) : quickChoiceFor(game, m_style);
}

Target adviceFor(const Tetris& game)
{
    Planner planner;
    planner.begin(game, effortCalledFor(game.rules()));
    planner.think(std::numeric_limits<int>::max());
    return planner.choice(game);
}

} // namespace quarters::tetris

#include "gamecore/games/tetris/ExpertPlayer.h"

#include "gamecore/games/tetris/Appraisal.h"

#include <limits>

namespace quarters::tetris {

namespace {

Aim aimIn(const Tetris& game)
{
    constexpr int safeRows = 11;
    const Rules& rules = game.rules();
    const bool pays = rules.scoring != Scoring::Flat && rules.rankBy != RankBy::Time && rules.pieceLimit == 0;
    const bool isSafe = rules.width >= 8 && game.well().top() >= safeRows && !game.well().hasOverhang();
    return pays && isSafe ? Aim::Tetrises : Aim::Survive;
}

/// The shape that Hold would bring in, if it can be seen.
std::optional<Shape> alternativeIn(const Tetris& game)
{
    if (!game.canHold())
        return std::nullopt;
    if (game.held() || game.previews().empty())
        return game.held();
    return game.previews().front();
}

} // namespace

void ExpertPlayer::act(const Tetris& game, Buttons& buttons)
{
    Piece piece = game.piece();
    if (m_pieceNumber != game.pieceNumber()) {
        m_pieceNumber = game.pieceNumber();
        plan(game);
        m_wait = ticksToSpare(game, piece);
    } else if (m_wait > 0) {
        --m_wait;
    }

    while (m_wait == 0) {
        const Key key = m_route[m_next];
        for (int taps = key == Key::Down ? game.well().roomBelow(piece) : 1; taps > 0; --taps)
            buttons.tap(key);
        // The last step is tried again next tick, should the game have taken it for a late one.
        if (m_next + 1 == m_route.size())
            return;
        ++m_next;
        piece = afterStep(game.well(), piece, key, game.rules().kicks);
        m_wait = ticksToSpare(game, piece);
    }
}

void ExpertPlayer::plan(const Tetris& game)
{
    const Well& well = game.well();
    const Aim aim = aimIn(game);
    int best = std::numeric_limits<int>::min();
    const auto betterPlacementOf = [&](const Piece& start) {
        const Placement* better = nullptr;
        for (const Placement& placement : m_placements.find(well, start, {.kicks = game.rules().kicks})) {
            if (const int value = appraise(well, placement.piece, aim); value > best) {
                best = value;
                better = &placement;
            }
        }
        return better;
    };

    const Placement& placement = *betterPlacementOf(game.piece());
    m_target = placement.piece;
    m_route = m_placements.routeTo(placement);
    m_next = 0;
    const std::optional<Shape> other = alternativeIn(game);
    if (other && other != game.piece().shape && betterPlacementOf(well.entering(*other)) != nullptr)
        m_route = {Key::Hold};
}

int ExpertPlayer::ticksToSpare(const Tetris& game, const Piece& piece) const
{
    // A route holds at any height while the piece's box is clear of the stack, so the presses that
    // remain share the time until it no longer is.
    constexpr int easyPace = 3;
    const int freeRows = game.well().top() - (piece.box.y + boxSizeOf(piece.shape)) - 1;
    if (freeRows <= 0)
        return 0;
    if (game.microsecondsPerRow() == 0)
        return easyPace;
    const Ticks freeTicks = Ticks{freeRows} * game.microsecondsPerRow() * ticksPerSecond / 1'000'000;
    return static_cast<int>(
        std::min<Ticks>(easyPace, freeTicks / static_cast<Ticks>(m_route.size() - m_next)));
}

} // namespace quarters::tetris

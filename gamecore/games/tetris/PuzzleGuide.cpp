#include "gamecore/games/tetris/PuzzleGuide.h"

#include "gamecore/games/tetris/AllPlacements.h"
#include "gamecore/games/tetris/Modes.h"
#include "gamecore/games/tetris/PlacementRating.h"
#include "gamecore/games/tetris/Practice.h"
#include "gamecore/games/tetris/Vocabulary.h"
#include "gamecore/logic/Relevance.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace quarters::tetris {

namespace {

/// Whether the pieces that are left have enough cells to fill the rows that some goal needs. It holds only
/// where no sentence changes the well.
bool hasCellsForAGoal(const Tetris& game)
{
    const Rules& rules = game.rules();
    const Well& well = game.well();
    const std::int64_t cellsLeft = 4 * (rules.pieceLimit - game.piecesLocked());
    std::vector<int> gaps;
    std::int64_t gapsToDig = 0;
    for (int y = well.top(); y < well.height(); ++y) {
        gaps.push_back(well.width() - std::popcount(well.row(y)));
        gapsToDig += well.isToBeDug(y) ? gaps.back() : 0;
    }
    std::ranges::sort(gaps);
    const auto canFill = [&](std::int64_t rows) {
        const std::int64_t begun = std::clamp<std::int64_t>(rows, 0, std::ssize(gaps));
        return std::reduce(gaps.begin(), gaps.begin() + begun) + (rows - begun) * well.width() <= cellsLeft;
    };
    return (rules.goalLines > 0 && canFill(rules.goalLines - game.lines()))
        || (rules.goalSpins > 0 && canFill(rules.goalSpins - game.spins()))
        || (rules.isDig() && gapsToDig <= cellsLeft);
}

/// Whether any of its pieces or garbage may be random.
bool dealsByChance(const Rules& rules)
{
    const auto mayDeal = [](const logic::Sentence& sentence) {
        return std::ranges::any_of(sentence.actions, [](const logic::Action& action) {
            return action.word == logic::Action::Word::Set
                || (action.word == logic::Action::Word::Add && action.subject == garbageCounter);
        });
    };
    // Outside a puzzle, Hold lets in one piece beyond the limit.
    const int piecesSeen = rules.pieceLimit + (rules.hold && !rules.puzzle ? 1 : 0);
    return rules.pieceLimit == 0 || std::ssize(rules.startPieces) < piecesSeen || rules.garbageRows > 0
        || (rules.program && std::ranges::any_of(rules.program->sentences, mayDeal));
}

class TetrisPuzzleGuide final : public PuzzleGuide {
public:
    TetrisPuzzleGuide(const Rules& rules, const Handling& handling)
        : m_relevance(rules.program ? logic::Relevance(*rules.program, rules.clock()) : logic::Relevance())
        , m_dependsOnSeed(rules.fixedSeed == 0 && (m_relevance.usesChance || dealsByChance(rules)))
        , m_countsCells(!rules.program && rules.hasGoal() && rules.pieceLimit > 0
                        && rules.garbageReserve == 0)
        , m_dropsScore(m_relevance.reads(logic::scoreCounter) && rules.scoring != Scoring::Flat)
        , m_hasLogicInRealTime(rules.program && !rules.puzzle)
        , m_entryMatters(rules.program && (handling.initialTurn || handling.initialHold))
    {
    }

    bool dependsOnSeed() const override { return m_dependsOnSeed; }

    void listMoves(const Game& game, MoveList& moves) override
    {
        const Tetris* now = wellInPlay(game, 0);
        if (now == nullptr || (m_countsCells && !hasCellsForAGoal(*now)))
            return;
        if (now->isWonBySentence() || now->sentences().losers().any()) { // It ends with its first tick.
            moves.add({});
            return;
        }
        if (!areTapsAllThatMatters(*now))
            moves.markIncomplete();
        if (const int wait = now->ticksUntilDropWorks(); wait > 0) {
            moves.add({.ticksAfter = wait});
            if (!now->rules().puzzle || now->well().roomBelow(now->piece()) == 0) // The piece may not wait.
                moves.markIncomplete();
            return;
        }
        addPlacements(*now, {now->piece(), now->spin()}, {}, moves);
        if (now->canHold()) {
            constexpr std::array hold{tapsOf(Key::Hold)};
            const Piece other = now->well().entering(now->held().value_or(now->nextShape()));
            if (now->well().fits(other))
                addPlacements(*now, {other}, hold, moves);
            else
                moves.add({hold, ticksAfterMove()});
        }
    }

    void writePosition(const Game& game, Position& position) override
    {
        const Tetris* now = wellInPlay(game, 0);
        position.add(now != nullptr);
        if (now != nullptr)
            now->writePosition(m_relevance, position);
    }

    std::int64_t progress(const Game& game) override
    {
        const Tetris* now = wellInPlay(game, 0);
        if (now == nullptr)
            return std::numeric_limits<std::int64_t>::min();
        const Well& well = now->well();
        std::int64_t steps = now->lines() + 4 * (now->turnNumber() - now->piecesLocked());
        steps += now->rules().goalSpins > 0 ? 4 * now->spins() : 0;
        steps -= now->rules().digToWin ? 2 * now->rowsToDig() : 0;
        std::int64_t sum
            = logic::progressStep * steps + appraise(well, Aim::Survive) / costPerPointOfProgress;
        if (now->sentences().isActive()) {
            sum += now->sentences().progress([now](int builtIn) { return now->counter(builtIn); },
                                             [&well](int kind) { return well.countOf(kind); });
            sum -= 2 * logic::progressStep * well.thingCount();
        }
        return sum;
    }

    std::size_t bytesOf(const Game& game) override
    {
        const Tetris* now = wellInPlay(game, 0);
        if (now == nullptr)
            return sizeof(Practice);
        const Well& well = now->well();
        const std::size_t perCell = 1 + (well.hasMarks() ? sizeof(Well::Mark) : 0);
        const std::size_t copy = sizeof(Practice) + now->sentences().allocatedBytes()
            + (well.height() + well.hiddenRows()) * (sizeof(Row) + well.width() * perCell);
        // A puzzle also keeps its earlier moments for undo, most of which it shares with its relatives.
        return 3 * copy;
    }

private:
    /// With this, a new hole costs about as much as a line gains.
    static constexpr int costPerPointOfProgress = 8;

    /// Taps within one tick can put a piece wherever a player can. But they do not cover the time that a
    /// player takes, the points that many short drops add up to, or the keys that a player holds.
    bool areTapsAllThatMatters(const Tetris& now) const
    {
        const Rules& rules = now.rules();
        const Ticks ticksLeft = Ticks{rules.timeLimitSeconds} * ticksPerSecond - now.ticks();
        const bool mayRunOutOfTime
            = rules.timeLimitSeconds > 0 && ticksLeft < rules.pieceLimit - now.piecesLocked();
        return !m_hasLogicInRealTime && !mayRunOutOfTime && !m_dropsScore && !m_entryMatters
            && rules.faultLimit == 0;
    }

    /// In real time, a trigger sees what a sentence has done only a tick later.
    int ticksAfterMove() const { return m_hasLogicInRealTime ? 2 : 0; }

    void addPlacements(const Tetris& now, const Target& start, std::span<const Taps> first, MoveList& moves)
    {
        const Rules& rules = now.rules();
        // To a sentence, "here" is the first cell of the piece, which depends on how it was turned.
        const AllPlacements::Ways ways{rules.kicks, rules.halfTurns, m_relevance.usesHere};
        for (const AllPlacements::Found& found : m_placements.find(now.well(), start, ways)) {
            for (int softRows = 0; softRows <= (m_dropsScore ? found.rowsToFall : 0); ++softRows) {
                m_taps.assign(first.begin(), first.end());
                m_placements.appendTaps(found, m_taps);
                if (softRows > 0)
                    m_taps.push_back(tapsOf(Key::Down, softRows));
                m_taps.push_back(tapsOf(Key::Drop));
                moves.add({m_taps, ticksAfterMove()});
            }
        }
    }

    logic::Relevance m_relevance;
    bool m_dependsOnSeed;
    bool m_countsCells;
    bool m_dropsScore; ///< A sentence reads the score, which depends on how a piece is dropped.
    bool m_hasLogicInRealTime;
    bool m_entryMatters; ///< A held key can move a new piece before the sentences put things in its way.
    AllPlacements m_placements;
    std::vector<Taps> m_taps;
};

bool hasShortFixedQueue(const Rules& rules)
{
    constexpr int mostPieces = 30; // No search could try everything with more.
    const bool isWonByWaiting = !rules.hasGoal() && rules.timeLimitSeconds > 0;
    return rules.players == 1 && rules.pieceLimit > 0 && rules.pieceLimit <= mostPieces && !isWonByWaiting
        && (std::ssize(rules.startPieces) >= rules.pieceLimit || rules.fixedSeed != 0);
}

} // namespace

std::unique_ptr<PuzzleGuide> createPuzzleGuide(const Setup& setup)
{
    const Rules rules = RuleList<Rules>::described().read(setup.rules);
    if (!rules.puzzle && !hasShortFixedQueue(rules))
        return nullptr;
    return std::make_unique<TetrisPuzzleGuide>(rules, RuleList<Handling>::described().read(setup.options[0]));
}

} // namespace quarters::tetris

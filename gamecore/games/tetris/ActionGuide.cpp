#include "gamecore/games/tetris/ActionGuide.h"

#include "gamecore/games/tetris/Modes.h"
#include "gamecore/games/tetris/PlacementRating.h"
#include "gamecore/games/tetris/Practice.h"
#include "gamecore/games/tetris/SearchTerms.h"
#include "gamecore/games/tetris/TimedRoute.h"
#include "gamecore/games/tetris/Vocabulary.h"
#include "gamecore/games/tetris/search/StackRating.h"

#include <bit>

namespace quarters::tetris {

namespace {

constexpr int worthOfALine = Sight::step;
constexpr int worthOfAFeat = 20 * Sight::step; ///< A spin, a tetris or a perfect clear, where it is an aim.

struct ThingsInRow {
    int hitsLeft = 0; ///< Of the toughest that is needed.
    Row toTouch = 0;
};

ThingsInRow neededThingsIn(const Well& well, int y, const Aims& aims)
{
    ThingsInRow things;
    for (Cell cell{0, y}; cell.x < well.width() && well.hasMarks(); ++cell.x) {
        if (well.at(cell) != Well::thing || !(aims.needed | aims.toClear)[well.markAt(cell).kind])
            continue;
        things.hitsLeft = std::max<int>(things.hitsLeft, well.markAt(cell).hitsLeft);
        things.toTouch |= well.markAt(cell).hitsLeft == 0 ? Row{1} << cell.x : 0;
    }
    return things;
}

/// What is left to fill and clear of the rows that have to go, and of those that lie over their gaps.
int costOfDigging(const Well& well, const Aims& aims, bool isDig)
{
    const auto costOfRow = [](int gaps) { return Sight::step / 2 + gaps * Sight::step / 10; };
    int cost = 0;
    Row toOpen = 0;
    for (int y = well.height() - 1; y >= well.top(); --y) {
        const ThingsInRow things = neededThingsIn(well, y, aims);
        if (things.hitsLeft > 0 || (isDig && well.isToBeDug(y)) || (well.row(y) & toOpen) != 0) {
            const Row gaps = well.fullRow() & ~well.row(y);
            cost += costOfRow(std::popcount(gaps))
                + std::clamp(things.hitsLeft - 1, 0, 100) * 2 * costOfRow(well.width());
            toOpen |= gaps;
        }
        toOpen |= things.toTouch;
    }
    return cost;
}

class TetrisActionGuide final : public ActionGuide {
public:
    TetrisActionGuide(Rules rules, const Handling& handling)
        : m_rules(std::move(rules))
        , m_handling(handling)
        , m_geometry(geometryOf(m_rules))
    {
    }

    Aims ownAims() const override
    {
        Aims aims{.hasOwnTask
                  = m_rules.goalLines > 0 || m_rules.goalSpins > 0 || m_rules.isDig() || m_rules.players > 1};
        aims.lastsUntil = m_rules.hasGoal() ? 0 : Ticks{m_rules.timeLimitSeconds} * ticksPerSecond;
        aims.toRaise[linesCounter] = m_rules.goalLines > 0;
        aims.toRaise[spinsCounter] = m_rules.goalSpins > 0;
        aims.toRaise[piecesCounter] = !m_rules.hasGoal() && m_rules.pieceLimit > 0;
        return aims;
    }

    std::int64_t turnOf(const Game& game) const override
    {
        const Tetris* now = wellInPlay(game, 0);
        return now != nullptr ? now->turnNumber() : -1;
    }

    std::optional<int> placingButton() const override { return static_cast<int>(Key::Drop); }

    bool addMoves(const Game& game, const Aims& aims, int breadth, Random& /*random*/,
                  std::vector<ActionMove>& moves) override
    {
        const Tetris* now = wellInPlay(game, 0);
        if (now == nullptr) {
            moves.push_back({.mostTicks = longestTurn});
            return true;
        }
        m_choices.clear();
        m_starts[0] = now->piece();
        addChoices(*now, aims, 0);
        if (const std::optional<Shape> other = now->shapeByHold()) {
            m_starts[1] = now->well().entering(*other);
            addChoices(*now, aims, 1);
        }
        const std::size_t count = std::min<std::size_t>(m_choices.size(), 4 + breadth * (2 + breadth));
        std::ranges::stable_sort(m_choices, std::greater(), &Choice::appeal);
        for (const Choice& choice : std::span(m_choices).first(count))
            moves.push_back(moveFor(choice, *now));
        if (moves.empty())
            moves.push_back({.mostTicks = longestTurn});
        return count == m_choices.size();
    }

    void look(const Game& game, const Aims& aims, Sight& sight) override
    {
        constexpr std::int64_t worthOfARound = std::int64_t{10'000} * Sight::step;
        const Status status = game.status();
        sight.round = m_rules.players > 1 ? status.level : 0;
        sight.gains = m_rules.players > 1 ? worthOfARound * status.scores[0] : 0;
        const Tetris* now = wellInPlay(game, 0);
        if (now == nullptr)
            return;
        const Well& well = now->well();
        sight.sentences = &now->sentences();
        sight.score = now->status().scores[0];
        sight.gains += gainsOf(*now, aims);
        sight.workLeft = m_rules.isDig() ? 3 * worthOfALine * now->rowsToDig() : 0;
        Hash stack;
        for (int y = well.top(); y < well.height(); ++y) {
            stack.add(well.row(y));
            for (Cell cell{0, y}; now->sentences().isActive() && cell.x < well.width(); ++cell.x) {
                if (well.at(cell) == Well::thing)
                    sight.things.push_back({well.markAt(cell).kind, cell, well.markAt(cell).hitsLeft});
            }
        }
        sight.builtInCounts[Well::blockKind]
            = now->sentences().isActive() ? well.countOf(Well::blockKind) : 0;
        sight.situation = stack.value();
        sight.place = Hash().add(now->turnNumber()).add(now->held() ? letterOf(*now->held()) : ' ').value();
    }

    int prospectsOf(const Game& game, const Aims& aims, const Sight& /*sight*/) override
    {
        const Tetris* now = wellInPlay(game, 0);
        if (now == nullptr)
            return game.status().isOver() || m_rules.players > 1 ? 0 : -100 * Sight::step;
        return worthOf(now->well(), aims);
    }

    std::size_t bytesOf(const Game& /*game*/) const override
    {
        const std::size_t cells = m_rules.width * (m_rules.height + Well::maxHiddenRows);
        const std::size_t well = sizeof(Practice) + 2048
            + cells * (m_rules.program || m_rules.stackFadesMs > 0 ? 1 + sizeof(Well::Mark) : 1);
        // In practice, each piece leaves a copy to go back to.
        return well * m_rules.players * (m_rules.practice || m_rules.puzzle ? Practice::mostUndos / 4 : 1);
    }

    std::size_t bytesOfPlayer(std::string_view /*kind*/) const override { return std::size_t{512} * 1024; }

private:
    static constexpr int longestTurn = 8 * ticksPerSecond;

    struct Choice {
        int appeal = 0;
        int start = 0; ///< 1 for the piece that Hold brings in.
        Placement placement;
    };

    std::int64_t gainsOf(const Tetris& now, const Aims& aims) const
    {
        const auto ifAim
            = [&aims](int counter, std::int64_t count) { return aims.toRaise[counter] ? count : 0; };
        return worthOfALine
            * (ifAim(linesCounter, now.lines()) + ifAim(piecesCounter, now.piecesLocked())
               + (m_rules.players > 1 ? 3 * now.attack() : 0))
            + worthOfAFeat
            * (ifAim(spinsCounter, now.spins()) + ifAim(tetrisesCounter, now.tetrises())
               + ifAim(perfectClearsCounter, now.perfectClears()));
    }

    int worthOf(const Well& well, const Aims& aims) const
    {
        constexpr int safeRows = 6;
        constexpr int unitOfTheSearch = 100;
        const int danger = std::max(0, safeRows - well.top());
        int worth = -danger * danger * Sight::step / 4;
        // The expert's rating builds up for the clears that attack, which also score the most.
        const bool wantsBigClears
            = aims.toRaise[spinsCounter] || aims.toRaise[logic::scoreCounter] || m_rules.players > 1;
        if (wantsBigClears && fitsTheSearch(m_rules))
            worth += unitOfTheSearch * search::worthOf(m_geometry, search::tunedWeights, fieldOf(well), {});
        else
            worth += appraise(well,
                              aims.toRaise[tetrisesCounter] && danger == 0 ? Aim::Tetrises : Aim::Survive);
        return worth - costOfDigging(well, aims, m_rules.isDig());
    }

    void addChoices(const Tetris& now, const Aims& aims, int start)
    {
        const Well& well = now.well();
        // Where a piece locks as soon as it cannot fall, it cannot be slid along the stack.
        const Placements::Skills skills{now.rules().kicks, now.rules().locking == Locking::Delay};
        for (const Placement& placement : m_placements[start].find(well, m_starts[start], skills)) {
            m_after = well;
            const std::vector<int> rows = m_after.lock(placement.piece);
            int appeal = worthOf(m_after, aims) + worthOfALine * static_cast<int>(rows.size());
            const bool maySpin
                = placement.piece.shape == Shape::T && !well.fits(placement.piece.moved({0, -1}));
            if ((aims.toRaise[spinsCounter] && maySpin && !rows.empty())
                || (aims.toRaise[tetrisesCounter] && rows.size() == 4))
                appeal += worthOfAFeat;
            for (const int y : rows)
                appeal
                    += well.isToBeDug(y) || neededThingsIn(well, y, aims).hitsLeft > 0 ? 5 * worthOfALine : 0;
            m_choices.push_back({appeal, start, placement});
        }
    }

    ActionMove moveFor(const Choice& choice, const Tetris& now) const
    {
        ActionMove move{.mostTicks = longestTurn};
        if (choice.start > 0)
            move.presses.push_back(Press::of(Key::Hold));
        if (now.rules().faultLimit == 0
            || !addLeanPressesFor(choice.placement.piece, now, m_handling, move.presses))
            addPressesFor(m_placements[choice.start].routeTo(choice.placement), now, m_starts[choice.start],
                          m_handling, move.presses);
        return move;
    }

    Rules m_rules;
    Handling m_handling;
    search::Geometry m_geometry;
    std::array<Piece, 2> m_starts;
    std::array<Placements, 2> m_placements;
    std::vector<Choice> m_choices;
    Well m_after{m_rules.width, m_rules.height};
};

} // namespace

std::unique_ptr<ActionGuide> createActionGuide(const Setup& setup)
{
    return std::make_unique<TetrisActionGuide>(RuleList<Rules>::described().read(setup.rules),
                                               RuleList<Handling>::described().read(setup.options[0]));
}

} // namespace quarters::tetris

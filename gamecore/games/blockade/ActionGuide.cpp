#include "gamecore/games/blockade/ActionGuide.h"

#include "gamecore/games/blockade/Blockade.h"
#include "gamecore/games/blockade/Vocabulary.h"
#include "gamecore/grid/GridScout.h"
#include "gamecore/grid/PushDistances.h"
#include "gamecore/grid/Territory.h"

namespace quarters::blockade {

namespace {

class BlockadeActionGuide final : public ActionGuide {
public:
    explicit BlockadeActionGuide(const Rules& rules)
        : m_cells(rules.arena().slotCount())
        , m_hasRivals(!rules.isRaceAlone())
    {
    }

    Aims ownAims() const override
    {
        return {.barriers = Aims::Numbers().set(wallKind), .hasOwnTask = m_hasRivals};
    }

    std::int64_t turnOf(const Game& game) const override
    {
        return isBetweenRounds(game) ? -1 : roundIn(game).snakes()[0].moves;
    }

    bool addMoves(const Game& game, const Aims& /*aims*/, int /*breadth*/, Random& /*random*/,
                  std::vector<ActionMove>& moves) override
    {
        const Round& round = roundIn(game);
        if (isBetweenRounds(game) || !round.isMoving(0))
            moves.push_back({.mostTicks = Blockade::timing.resultTicks + Blockade::timing.readyTicks() + 1});
        else
            addSnakeSteps(round.steering(0), round.snakes()[0].habits.movesPerSecond, moves);
        return true;
    }

    void look(const Game& game, const Aims& aims, Sight& sight) override
    {
        constexpr int stepsInARound = 1000;
        constexpr int stepsInARival = 30;
        const Round& round = roundIn(game);
        const Rider& own = round.snakes()[0];
        const Status status = game.status();
        const SeatSet mates = round.teams().membersOf(0).reset(0);
        const SeatSet out = seatsWhere(round.seats(), [&](int seat) { return !round.isMoving(seat); });
        m_pushes.forgetPosition();
        lookAtGrid(round.logic(), SnakeList(round.snakes()).all(), sight);
        sight.score = own.score;
        sight.round = status.level;
        sight.gains = Sight::step
            * (stepsInARound * status.scores[0] + stepsInARival * static_cast<int>((out & ~mates).count())
               + (aims.toRaise[lengthCounter] ? own.trail.length() + own.growthOwed : 0));
        // Among rivals, lasting is a way to win.
        sight.gains += m_hasRivals ? round.ticks() * Sight::step / ticksPerSecond : 0;
        sight.situation = Hash().add(status.level).add(own.habits.movesPerSecond).value();
    }

    int prospectsOf(const Game& game, const Aims& /*aims*/, const Sight& sight) override
    {
        const Round& round = roundIn(game);
        if (round.isOver() || !round.isMoving(0))
            return 0;
        const int lead = m_hasRivals ? leadInTerritory(round) : 0;
        if (std::ranges::none_of(sight.things, &SeenThing::isWanted) && m_hasRivals)
            return lead;
        // A trail that never goes cuts things off for good, so then the whole arena matters.
        const Rider& own = round.snakes()[0];
        const bool isForGood = own.habits.growthPeriod == 1;
        const int needed = isForGood ? static_cast<int>(m_cells) : own.trail.length();
        const auto report = m_scout.scout(round.logic(), SnakeList(round.snakes()).all(), sight,
                                          {needed, own.habits.growthPeriod});
        const int cutOff
            = isForGood ? 3 * report.wantedOutOfReach + std::max(0, report.wantedInDeadEnds - 1) : 0;
        const int room = report.distance ? 0 : report.room;
        return lead / 4 + room * Sight::step / (4 * needed) - costOfDistance(report.distance)
            - cutOff * Sight::step / 2;
    }

    std::optional<int> cellsToPush(const Game& game, Cell from, Cell to) override
    {
        const Round& round = roundIn(game);
        return m_pushes.between(from, to, round.trail(0), round.logic().things);
    }

    std::size_t bytesOf(const Game& game) const override
    {
        const Round& round = roundIn(game);
        return sizeof(Blockade) + bytesOfGrid(round.logic(), round.arena(), round.seats());
    }

    std::size_t bytesOfPlayer(std::string_view kind) const override
    {
        constexpr std::size_t tablesOfTheExpert = std::size_t{2} << 20U;
        return bytesPerCellOfAPlayer * m_cells + (kind == "expert" ? tablesOfTheExpert : 0);
    }

private:
    static const Round& roundIn(const Game& game) { return GameWrapper<Blockade>::unwrap(game).round(); }

    static bool isBetweenRounds(const Game& game)
    {
        const Round& round = roundIn(game);
        return round.isOver() || (round.ticks() == 0 && game.status().level > 1);
    }

    int leadInTerritory(const Round& round)
    {
        constexpr int worthOfACell = Sight::step / 10;
        m_heads.clear();
        for (int seat = 0; seat < round.seats(); ++seat) {
            if (round.isMoving(seat))
                m_heads.push_back(round.head(seat));
        }
        m_territory.share(round.maze(), m_heads, [&round](Cell cell) { return round.isFree(cell); });
        int own = 0;
        int rival = 0;
        for (int seat = 0, head = 0; seat < round.seats(); ++seat) {
            const int ground = round.isMoving(seat) ? m_territory.sizes()[head++] : 0;
            if (round.teams().areTogether(0, seat))
                own += ground;
            else
                rival = std::max(rival, ground);
        }
        // It is a share, so that shutting a rival in counts for more than any room of its own.
        return worthOfACell * 200 * (own - rival) / (own + rival);
    }

    std::size_t m_cells;
    bool m_hasRivals;
    GridScout m_scout;
    PushDistances m_pushes;
    Territory m_territory;
    Cells m_heads;
};

} // namespace

std::unique_ptr<ActionGuide> createActionGuide(const Setup& setup)
{
    return std::make_unique<BlockadeActionGuide>(RuleList<Rules>::described().read(setup.rules));
}

} // namespace quarters::blockade

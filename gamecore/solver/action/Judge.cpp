#include "gamecore/solver/action/Judge.h"

#include "gamecore/game/SolverGuide.h"
#include "gamecore/logic/Interpreter.h"
#include "gamecore/solver/action/Covers.h"

#include <stdexcept>

namespace quarters::solver {

namespace {

constexpr int costOfATick = Sight::step / (3 * ticksPerSecond);
constexpr int costOfACellToPush = Sight::step / 4;
constexpr int costOfASetback = 25 * Sight::step;

Aims withPoints(Aims aims, bool seeksPoints)
{
    aims.toRaise[logic::scoreCounter] = aims.toRaise[logic::scoreCounter] || seeksPoints;
    return aims;
}

} // namespace

std::unique_ptr<ActionGuide> actionGuideFor(const Setup& setup)
{
    const SolverGuide* guide = setup.game->solverGuide;
    if (guide == nullptr || guide->action == nullptr)
        throw std::logic_error("This game does not guide the solver.");
    return guide->action(setup);
}

const logic::Program* programOf(const Match& match, ActionGuide& guide)
{
    Sight sight;
    guide.look(match.game(), {}, sight);
    return sight.sentences != nullptr && sight.sentences->isActive() ? &sight.sentences->program() : nullptr;
}

Judge::Judge(const Match& match, ActionGuide& guide, std::optional<int> bannedSentence,
             std::int64_t pointsPerStep)
    : m_guide(guide)
    , m_banned(bannedSentence)
    , m_pointsPerStep(pointsPerStep)
    , m_way(programOf(match, guide), withPoints(guide.ownAims(), pointsPerStep > 0), bannedSentence)
{
}

Line Judge::begin(const Match& match, const Bots& opponents)
{
    Line line{match, opponents, Hand(match, m_guide.placingButton())};
    rate(line);
    return line;
}

void Judge::rate(Line& line)
{
    m_sight.things.clear();
    m_sight = {.things = std::move(m_sight.things)};
    m_guide.look(line.match.game(), aims(), m_sight);
    const Covering covering = surveyCovers(m_way, m_guide, line.match.game(), m_sight);
    m_reader.read(m_sight, covering.covered, line.progress);
    line.prospects
        = m_guide.prospectsOf(line.match.game(), aims(), m_sight) - costOfACellToPush * covering.cellsToGo;

    const Ticks ticks = line.match.ticks();
    const std::int64_t gained = line.progress.earned + m_sight.gains
        + (m_pointsPerStep > 0 ? m_sight.score * Sight::step / m_pointsPerStep : 0);
    const Ticks lasted = std::min(ticks, aims().lastsUntil);
    line.achieved = gained + lasted * Sight::step / ticksPerSecond;
    line.worth = gained + line.prospects - costOfATick * (ticks - lasted)
        - std::int64_t{costOfASetback} * line.setbacks;
    line.situation = m_sight.situation;
    line.spot = Hash().add(m_sight.situation).add(m_sight.place).value();
    line.position = Hash().add(line.spot).add(m_sight.detail).add(ticks).add(line.setbacks).value();
}

} // namespace quarters::solver

#include "gamecore/solver/action/Backtracker.h"

#include <algorithm>
#include <bit>

namespace quarters::solver {

namespace {

constexpr int movesPerCheckpoint = 4;
constexpr std::size_t fewestCheckpoints = 3;
constexpr std::size_t mostCheckpoints = 32;
constexpr int mostFailures = 24;

/// When a beam last got further: it achieved more than before, or came nearer to doing so.
class Headway {
public:
    explicit Headway(const Line& start) { moveTo(start); }

    void note(const Line& best)
    {
        if (std::pair(best.achieved, best.prospects) > m_standing)
            moveTo(best);
    }

    std::int64_t mostAchieved() const { return m_standing.first; }
    Ticks tick() const { return m_tick; }
    int move() const { return m_move; }

private:
    void moveTo(const Line& line)
    {
        m_standing = {line.achieved, line.prospects};
        m_tick = line.match.ticks();
        m_move = line.moves;
    }

    std::pair<std::int64_t, int> m_standing;
    Ticks m_tick = 0;
    int m_move = 0;
};

} // namespace

std::size_t bytesOfOpponents(const MatchPlan& plan, const ActionGuide& guide)
{
    std::size_t bytes = 0;
    for (int seat = 1, seats = plan.setup.format().seats; seat < seats; ++seat)
        bytes += guide.bytesOfPlayer(plan.lineup[seat]);
    return bytes;
}

std::size_t bytesOfLine(const Match& match, const ActionGuide& guide, std::size_t opponentBytes)
{
    return sizeof(Line) + guide.bytesOf(match.game()) + opponentBytes;
}

Backtracker::End Backtracker::run(const Line& start, const Task& task, const Beam::Observer& observer)
{
    m_task = task;
    // They may take up to a third of the memory.
    m_checkpointLimit
        = std::clamp(task.memory / 3 / bytesOfLine(start.match, m_judge.guide(), task.opponentBytes),
                     fewestCheckpoints, mostCheckpoints);
    m_checkpoints.assign(1, start);
    m_result = start;
    m_failures = 0;
    m_stuckAtMove = 0;
    m_record = start.achieved;
    while (true) {
        if (const std::optional<End> end = attempt(observer))
            return *end;
    }
}

std::optional<Backtracker::End> Backtracker::attempt(const Beam::Observer& observer)
{
    const bool isFromStart = m_checkpoints.size() == 1;
    m_firstMove = m_checkpoints.back().moves;
    if (widestFor(m_checkpoints.back()) < 1)
        return End::OutOfMemory;
    m_beam.begin(m_checkpoints.back(), nextStyle(), m_task.toBeat);
    Headway headway(m_beam.best());
    const Ticks patience = Ticks{10 + 3 * m_failures} * ticksPerSecond * (isPatient() ? 6 : 1);
    while (m_beam.best().match.ticks() - headway.tick() <= patience) {
        const int move = m_beam.best().moves;
        const bool goesOn = m_beam.advance(observer);
        if (m_beam.winner()) {
            m_result = m_beam.winner();
            return End::Won;
        }
        if (!goesOn)
            return End::Stopped;
        if (m_beam.isEmpty()) {
            if (isFromStart && m_beam.hasKeptAll())
                return End::Exhausted;
            if (m_beam.wasOutrun())
                return End::Outrun;
            goBack(move, headway.mostAchieved());
            return std::nullopt;
        }
        const Line& best = m_beam.best();
        if (best.match.ticks() > m_result->match.ticks())
            m_result = best;
        if (best.match.ticks() >= m_task.horizon)
            return End::AtHorizon;
        headway.note(best);
        noteCheckpoint(best);
        noteAchievement(best);
        m_beam.narrowTo(std::max(1, std::min(widthDue(), widestFor(best))));
    }
    goBack(headway.move(), headway.mostAchieved());
    return std::nullopt;
}

int Backtracker::widthDue() const
{
    int width = m_task.width;
    for (int failure = 0; failure < (isPatient() ? m_failures / 2 : m_failures); ++failure)
        width = std::min(widestBeam, width + (width + 1) / 2);
    return std::min(widestBeam, width);
}

int Backtracker::widestFor(const Line& line) const
{
    const std::size_t otherLines = m_checkpointLimit + 4; // With the start, the result, a winner and a copy.
    constexpr std::size_t historyOfAMove = 256;
    const std::size_t ofALine = bytesOfLine(line.match, m_judge.guide(), m_task.opponentBytes);
    // At worst, the lines of the beam have had nothing in common since it began.
    const std::size_t ofAWidth = Beam::linesPerWidth * ofALine + Beam::visitSlotsPerWidth
        + historyOfAMove * (line.moves - m_firstMove + 1);
    const std::size_t spare = m_task.memory - std::min(m_task.memory, otherLines * ofALine);
    return static_cast<int>(std::min<std::size_t>(widestBeam, spare / ofAWidth));
}

BeamStyle Backtracker::nextStyle()
{
    constexpr std::array costsOfARevisit{Sight::step / 20, Sight::step / 4, Sight::step};
    constexpr std::array noises{2, Sight::step / 50, Sight::step / 5};
    constexpr std::array situations{2, 4, 16};
    const int width = std::min(widthDue(), widestFor(m_checkpoints.back()));
    BeamStyle style{.width = width,
                    .breadth = static_cast<int>(std::bit_width(static_cast<unsigned>(width) / 4))};
    // A first attempt goes straight for the win, and lives are given up only when much else has failed.
    const bool isFirst = m_failures == 0;
    style.costOfARevisit = isFirst ? costsOfARevisit.front() : m_random.pick(costsOfARevisit);
    style.noise = isFirst ? noises.front() : m_random.pick(noises);
    style.linesPerSituation = std::max(2, width / m_random.pick(situations));
    style.allowsSetbacks = m_failures > 5 && m_failures % 2 == 0;
    return style;
}

/// The further back they lie, the fewer are kept.
void Backtracker::noteCheckpoint(const Line& line)
{
    if (line.moves % movesPerCheckpoint != 0
        && line.progress.chapter == m_checkpoints.back().progress.chapter)
        return;
    if (m_checkpoints.size() == m_checkpointLimit) {
        const auto useOf = [&](std::size_t index) {
            const bool opensChapter
                = m_checkpoints[index].progress.chapter != m_checkpoints[index - 1].progress.chapter;
            const int gap = m_checkpoints[index + 1].moves - m_checkpoints[index - 1].moves;
            return std::pair(opensChapter,
                             std::int64_t{1000} * gap / (line.moves - m_checkpoints[index].moves));
        };
        std::size_t leastUsed = 1;
        for (std::size_t index = 2; index + 1 < m_checkpoints.size(); ++index)
            leastUsed = useOf(index) < useOf(leastUsed) ? index : leastUsed;
        m_checkpoints.erase(m_checkpoints.begin() + static_cast<std::ptrdiff_t>(leastUsed));
    }
    m_checkpoints.push_back(line);
}

void Backtracker::noteAchievement(const Line& line)
{
    constexpr int movesToBeSure = 12;
    if (m_failures > 0 && line.achieved > m_record && line.moves >= m_stuckAtMove + movesToBeSure) {
        m_failures = std::max(0, m_failures - 2);
        m_record = line.achieved;
        m_stuckAtMove = line.moves;
    }
}

/// What came before a round or a stage seldom spoils it, so it goes back beyond one only now and then.
void Backtracker::goBack(int stuckAtMove, std::int64_t achieved)
{
    m_stuckAtMove = stuckAtMove;
    m_record = std::max(m_record, achieved);
    // At the widest, it goes round the last few styles again.
    m_failures += m_failures < mostFailures ? 1 : -5;
    const bool staysInChapter = m_failures < 10 || m_failures % 3 != 0;
    const std::int64_t move = m_stuckAtMove - (std::int64_t{3} << static_cast<unsigned>(m_failures));
    while (m_checkpoints.size() > 1 && m_checkpoints.back().moves > move) {
        const int chapter = m_checkpoints.back().progress.chapter;
        if (staysInChapter && m_checkpoints[m_checkpoints.size() - 2].progress.chapter != chapter)
            break;
        m_checkpoints.pop_back();
    }
}

} // namespace quarters::solver

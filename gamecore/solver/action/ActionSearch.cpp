#include "gamecore/solver/action/ActionSearch.h"

#include "gamecore/solver/action/Backtracker.h"

#include <algorithm>
#include <atomic>
#include <deque>
#include <utility>

namespace quarters::solver {

namespace {

/// Counts distinct positions with a bit for each. Two may share a bit, so the count is never too high.
class PositionCounter {
public:
    explicit PositionCounter(std::size_t bytes)
        : m_words(std::max<std::size_t>(1, bytes / sizeof(std::uint64_t)))
    {
    }

    void note(std::uint64_t position)
    {
        const std::uint64_t bit = std::uint64_t{1} << (position % 64);
        if ((m_words[position / 64 % m_words.size()].fetch_or(bit, std::memory_order_relaxed) & bit) == 0)
            ++m_count;
    }

    std::int64_t count() const { return m_count; }

private:
    std::vector<std::atomic<std::uint64_t>> m_words;
    std::atomic<std::int64_t> m_count = 0;
};

/// Each thread searches by itself, with dice of its own. They share the best win, which all then try to beat.
class SharedActionSearch {
public:
    SharedActionSearch(const Start& start, const Settings& settings)
        : m_start(start)
        , m_settings(settings)
        , m_counter(std::min(settings.memoryCap / 8, mostBytesToCount))
        , m_winsByThread(settings.threads.count)
    {
    }

    void searchOn(int thread);
    Answer answer() const;

private:
    static constexpr std::size_t mostBytesToCount = std::size_t{16} * 1024 * 1024;
    static constexpr std::size_t fewestLines = 32;
    static constexpr int firstWidth = 3;
    static constexpr Ticks firstHorizon = 5 * ticksPerMinute;

    struct RankedWin {
        quarters::Win rank;
        Win win;
    };

    void notePosition(const Line& line, int thread);
    bool shouldStop();
    std::optional<quarters::Win> best() const;
    std::int64_t pointsPerStep(Random& random) const;
    void offer(const Line& line, int thread);
    void letItEnd(Line line, int thread);

    const Start& m_start;
    const Settings& m_settings;
    PositionCounter m_counter;
    std::atomic<std::int64_t> m_tried = 0;
    std::atomic<bool> m_isOver = false;
    std::atomic<bool> m_hasNews = false;
    std::atomic<bool> m_isOutOfMemory = false;
    std::int64_t m_sinceReport = 0; ///< Only the first thread reports.

    /// A win that has been shared is never changed or moved, so the threads can read it without a lock.
    std::vector<std::deque<RankedWin>> m_winsByThread;
    std::atomic<const RankedWin*> m_best = nullptr;
};

void SharedActionSearch::searchOn(int thread)
{
    using End = Backtracker::End;
    const auto guide = actionGuideFor(m_start.match.setup());
    const std::size_t opponentBytes = bytesOfOpponents(m_start.soFar.plan, *guide);
    // Where lines are huge, fewer threads search, so that each has room for a beam.
    const std::size_t memory = m_settings.memoryCap / 4 * 3;
    const std::size_t threads
        = std::clamp<std::size_t>(memory / (fewestLines * bytesOfLine(m_start.match, *guide, opponentBytes)),
                                  1, m_settings.threads.count);
    if (std::cmp_greater_equal(thread, threads))
        return;

    const Bots opponents(m_start.match, m_start.soFar.plan.lineup);
    Random random(Hash().add(m_settings.seed).add(thread).value());
    Backtracker::Task task{.width = firstWidth + thread % firstWidth,
                           .memory = memory / threads,
                           .opponentBytes = opponentBytes,
                           .horizon = m_start.match.ticks() + firstHorizon};
    const Beam::Observer observer{[this, thread](const Line& line) { notePosition(line, thread); },
                                  [this] { return shouldStop(); }};
    while (!shouldStop()) {
        Judge judge(m_start.match, *guide, m_settings.bannedSentence, pointsPerStep(random));
        Backtracker backtracker(judge, random.next());
        task.toBeat = best();
        const End end = backtracker.run(judge.begin(m_start.match, opponents), task, observer);
        if (end == End::Won) {
            offer(backtracker.result(), thread);
        } else if (end == End::AtHorizon) {
            letItEnd(backtracker.result(), thread);
            task.horizon = std::min(2 * task.horizon, Replay::maxTicks - ticksPerHour);
        } else if (end == End::OutOfMemory || end == End::Exhausted) {
            m_isOutOfMemory = end == End::OutOfMemory;
            m_isOver = true;
        }
        task.width = std::min(task.width + (task.width + 1) / 2, Backtracker::widestBeam);
    }
}

void SharedActionSearch::notePosition(const Line& line, int thread)
{
    // Opponents can take a thousand times as long to think as the game takes to move.
    const int positionsPerReport = line.match.format().seats > 1 ? 32 : 1024;
    m_counter.note(line.position);
    if (++m_tried >= m_settings.maxPositions)
        m_isOver = true;
    if (thread == 0 && (m_hasNews.exchange(false) || ++m_sinceReport % positionsPerReport == 0))
        m_settings.onProgress(answer());
}

bool SharedActionSearch::shouldStop()
{
    if (m_settings.shouldStop())
        m_isOver = true;
    return m_isOver;
}

std::optional<quarters::Win> SharedActionSearch::best() const
{
    const RankedWin* best = m_best;
    return best != nullptr ? std::optional(best->rank) : std::nullopt;
}

/// Points matter where they decide among rivals, and once a win by score is there to be improved.
std::int64_t SharedActionSearch::pointsPerStep(Random& random) const
{
    constexpr int usual = 20;
    const MatchFormat& format = m_start.match.format();
    if (format.ranking != Ranking::HighestScore && format.ranking != Ranking::GoalFirst)
        return 0;
    if (const std::optional<quarters::Win> win = best())
        return 1 + win->score / random.between(20, 200);
    return format.hasRivals() ? usual : 0;
}

void SharedActionSearch::offer(const Line& line, int thread)
{
    const std::optional<quarters::Win> rank = quarters::Win::of(line.match);
    const auto beats = [&](const RankedWin* other) {
        return other == nullptr || isBetter(*rank, other->rank, line.match.format().ranking);
    };
    const RankedWin* best = m_best;
    if (!rank || !beats(best))
        return;
    Match match = m_start.match;
    std::deque<RankedWin>& own = m_winsByThread[thread];
    own.push_back(
        {*rank,
         {continued(m_start.soFar, match, line.history.script(), line.match.ticks()), line.match.status()}});
    while (!m_best.compare_exchange_strong(best, &own.back())) {
        if (!beats(best)) // Another thread has shared a better one meanwhile.
            return;
    }
    m_hasNews = true;
    if (m_settings.stopsAtFirstWin)
        m_isOver = true;
}

/// Rivals who take turns play on until all have lost their lives, so a lead becomes a win only by letting go.
void SharedActionSearch::letItEnd(Line line, int thread)
{
    const Ticks end = line.match.ticks() + 2 * firstHorizon;
    for (Input input; !line.match.isOver() && line.match.ticks() < end && !shouldStop(); input.clear())
        line.step(input);
    line.keep();
    if (!m_settings.bannedSentence || !line.progress.justFired[*m_settings.bannedSentence])
        offer(line, thread);
}

Answer SharedActionSearch::answer() const
{
    const RankedWin* best = m_best;
    return {.positions = m_counter.count(),
            .win = best != nullptr ? std::optional(best->win) : std::nullopt,
            .isOutOfMemory = m_isOutOfMemory};
}

} // namespace

Answer searchActionLevel(const Start& start, const Settings& settings)
{
    SharedActionSearch search(start, settings);
    settings.threads.run([&search](int thread) { search.searchOn(thread); });
    Answer answer = search.answer();
    settings.onProgress(answer);
    return answer;
}

} // namespace quarters::solver

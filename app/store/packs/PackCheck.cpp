#include "app/store/packs/PackCheck.h"

#include "app/formats/ReplayFormat.h"
#include "app/store/text/Names.h"

namespace quarters {

namespace {

bool isBlank(const std::string& name)
{
    return tidyName(QString::fromStdString(name)).isEmpty();
}

} // namespace

PackChecker::PackChecker(GameList games, Progress progress, std::chrono::milliseconds effort)
    : m_games(std::move(games))
    , m_progress(std::move(progress))
    , m_effort(effort)
{
}

Timeline PackChecker::play(const std::string& replay, std::size_t index, std::size_t total)
{
    const auto mustStop = [&] {
        m_isCancelled = m_progress && !m_progress(static_cast<int>(index), static_cast<int>(total));
        return m_isCancelled || processorTime() - m_start > m_effort;
    };
    mustStop();
    refuseIfStopped();
    return checkReplay(readReplay(replay, m_games), {m_effort, mustStop});
}

void PackChecker::refuseIfStopped() const
{
    if (m_isCancelled)
        throw Refusal(Text::literal("Cancelled."));
    if (processorTime() - m_start > m_effort) {
        throw Refusal(phrase("Packs", "The file is too much work: checking it takes over %1 seconds.")
                          .arg(std::chrono::ceil<std::chrono::seconds>(m_effort).count()));
    }
}

std::vector<Problems> PackChecker::prove(Pack& pack)
{
    if (isBlank(pack.name))
        throw Refusal(phrase("Packs", "The pack has no title."));
    if (pack.levels.empty())
        throw Refusal(phrase("Packs", "The pack has no levels."));
    std::vector<Problems> faults(pack.levels.size());
    for (std::size_t index = 0; index < pack.levels.size(); ++index) {
        PackLevel& level = pack.levels[index];
        level.result.reset();
        level.source.clear();
        try {
            if (level.proof.empty())
                throw Refusal(phrase("Packs", "It has no proof."));
            const Timeline proof = play(level.proof, index, pack.levels.size());
            level.prove(proof.replay(), proof.checked());
        } catch (const Refusal& refusal) {
            refuseIfStopped();
            faults[index] = inLevel(index, level.preset.name, refusal.problems());
        }
    }
    return faults;
}

Pack PackChecker::proved(Pack pack)
{
    for (Problems& faults : prove(pack))
        refuseIfAny(std::move(faults));
    return pack;
}

std::vector<CheckedRun> PackChecker::proved(const PackResults& results)
{
    if (isBlank(results.player))
        throw Refusal(phrase("Packs", "The results do not say whose they are."));
    if (results.runs.empty())
        throw Refusal(phrase("Packs", "The results hold no run."));
    std::vector<CheckedRun> runs;
    for (const std::string& file : results.runs) {
        const std::size_t index = runs.size();
        try {
            const Timeline run = play(file, index, results.runs.size());
            if (!run.replay().plan.lineup.front().empty())
                throw Refusal(phrase("Packs", "A computer player made this run."));
            runs.push_back({LevelKey::of(run.replay().plan), rankedWin(run.replay(), run.checked())});
        } catch (const Refusal& refusal) {
            refuseIfStopped();
            throw Refusal(inLevel(index, {}, refusal.problems()));
        }
    }
    return runs;
}

PackChecker::Progress partOf(const PackChecker::Progress& whole, qsizetype index, qsizetype parts)
{
    constexpr int steps = 100;
    return [=](int done, int total) {
        return !whole
            || whole(static_cast<int>(index) * steps + done * steps / total, static_cast<int>(parts) * steps);
    };
}

} // namespace quarters

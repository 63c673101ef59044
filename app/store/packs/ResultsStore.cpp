#include "app/store/packs/ResultsStore.h"

#include "app/store/files/Files.h"
#include "app/store/files/Paths.h"
#include "app/store/packs/CheckNote.h"
#include "app/store/packs/PackListing.h"

#include <QFileInfo>

namespace quarters {

LevelIndex::LevelIndex(const Pack& pack) : m_pack(pack)
{
    for (std::size_t index = 0; index < pack.levels.size(); ++index)
        m_byFingerprint.emplace(pack.levels[index].key.fingerprint, index);
}

std::vector<std::size_t> LevelIndex::levelsOf(const CheckedRun& run) const
{
    std::vector<std::size_t> levels;
    for (auto [next, end] = m_byFingerprint.equal_range(run.level.fingerprint); next != end; ++next) {
        if (m_pack.levels[next->second].key.admits(run.level))
            levels.push_back(next->second);
    }
    return levels;
}

std::ptrdiff_t LevelIndex::countFitting(const std::vector<CheckedRun>& runs) const
{
    return std::ranges::count_if(runs, [this](const CheckedRun& run) { return !levelsOf(run).empty(); });
}

QString ResultsStore::folderByTitle(const Pack& pack) const
{
    return m_folder + u'/' + stemFor(pack);
}

QString ResultsStore::folderOf(const Pack& pack) const
{
    return pack.id.empty() ? folderByTitle(pack) : m_folder + u'/' + shortDigest(pack.id);
}

void ResultsStore::keep(const Pack& pack, const PackResults& results,
                        const std::vector<CheckedRun>& runs) const
{
    const std::string text = writeResults(results);
    const QString path = folderOf(pack) + u'/' + shortDigest(text) + QString::fromUtf8(resultsExtension);
    ensureFolder(folderOf(pack));
    writeFileAtomically(path, text);
    writeCheckNote({shownPresetName(results.player), runs, path});
}

CheckedResults ResultsStore::checked(const QString& path, const PackChecker::Progress& progress) const
{
    if (std::optional<CheckedResults> noted = readCheckNote(path))
        return std::move(*noted);
    const PackResults results = readResults(readFile(path, maxPackBytes));
    CheckedResults found{shownPresetName(results.player), PackChecker(m_games, progress).proved(results),
                         path};
    writeCheckNote(found);
    return found;
}

std::vector<CheckedResults> ResultsStore::resultsFor(const Pack& pack, Problems& problems,
                                                     const PackChecker::Progress& progress) const
{
    QStringList paths;
    const auto add = [&paths](const QString& path) { paths << path; };
    readEach(folderByTitle(pack), resultsExtension, problems, add);
    const qsizetype byTitle = paths.size();
    if (!pack.id.empty())
        readEach(folderOf(pack), resultsExtension, problems, add);

    const LevelIndex levels(pack);
    std::vector<CheckedResults> found;
    for (qsizetype index = 0; index < paths.size(); ++index) {
        const PackChecker::Progress part = partOf(progress, index, paths.size());
        if (!part(0, 1))
            break;
        try {
            // Results that know only a title may be for a namesake, and then none of their runs fits.
            if (CheckedResults results = checked(paths[index], part);
                index >= byTitle || levels.countFitting(results.runs) > 0)
                found.push_back(std::move(results));
        } catch (const Refusal& refusal) {
            problems.push_back(problemOfFile(paths[index], refusal));
        }
    }
    return found;
}

void ResultsStore::forget(const QString& path)
{
    removeFile(path);
    removeFile(checkNotePath(path));
}

std::string ResultsStore::replayOf(const QString& path, std::size_t run)
{
    return readResults(readFile(path, maxPackBytes)).runs.at(run);
}

void ResultsStore::carryOver(const Pack& from, const Pack& to) const
{
    if (folderByTitle(from) == folderByTitle(to))
        return;
    Problems problems;
    readEach(folderByTitle(from), resultsExtension, problems, [&](const QString& path) {
        ensureFolder(folderByTitle(to));
        if (const QString copy = folderByTitle(to) + u'/' + QFileInfo(path).fileName();
            !QFileInfo::exists(copy))
            copyFile(path, copy);
    });
    refuseIfAny(std::move(problems));
}

} // namespace quarters

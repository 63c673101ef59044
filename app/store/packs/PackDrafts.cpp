#include "app/store/packs/PackDrafts.h"

#include "app/formats/ReplayFormat.h"
#include "app/store/files/Files.h"
#include "app/store/scores/ReplayCheck.h"
#include "app/store/scores/Wins.h"

#include <QFileInfo>
#include <QUuid>

namespace quarters {

namespace {

QString draftsFolder(const PackStore& packStore)
{
    return packStore.folder() + QStringLiteral("/drafts");
}

void followSource(PackLevel& level, const PresetReader& presets)
{
    const QString path = QString::fromStdString(level.source);
    if (!presets.isInFolderOf(*level.game, path))
        return;
    const PresetEntry source = presets.entryAt(*level.game, path);
    if (!source.problems.empty())
        return;
    PackLevel now(*level.game, source.preset);
    if (level.result && now.key.admits(level.key)) {
        level.preset = now.preset;
        level.preset.opponents = level.key.opponents;
    } else {
        now.source = level.source;
        level = std::move(now);
    }
}

void takeBestProof(PackLevel& level, const Wins& wins, ScoreStore& scores)
try {
    const std::optional<EnteredWin> best = wins.bestProof(level);
    if (!best || (level.result && !isBetter(best->win, *level.result, level.ranking)))
        return;
    const Timeline run
        = checkReplay(readReplay(scores.replayFile(best->entry), scores.games()), {.effort = std::nullopt});
    level.prove(run.replay(), run.checked());
} catch (const Refusal&) {
    return; // A damaged replay proves nothing, and the level says that it needs a win.
}

} // namespace

PackDraft PackDraft::blank(const PackStore& packStore, const QString& author)
{
    return {{.author = author.toStdString()},
            draftsFolder(packStore) + u'/' + QUuid::createUuid().toString(QUuid::Id128)
                + QString::fromUtf8(packExtension)};
}

std::vector<PackDraft> PackDraft::all(const PackStore& packStore, Problems& problems)
{
    std::vector<PackDraft> drafts;
    readEach(draftsFolder(packStore), packExtension, problems, [&](const QString& path) {
        drafts.push_back({readPack(readFile(path, maxPackBytes), packStore.games()), path});
    });
    std::ranges::stable_sort(drafts, std::greater(),
                             [](const PackDraft& draft) { return QFileInfo(draft.path).lastModified(); });
    return drafts;
}

void PackDraft::save() const
{
    ensureFolder(QFileInfo(path).path());
    writeFileAtomically(path, writePack(pack));
}

std::vector<PackLevel> broughtUpToDate(std::vector<PackLevel> levels, const PresetReader& presets,
                                       ScoreStore& scores, const OwnerId& profile)
{
    const Wins wins = Wins::read(scores, profile);
    for (PackLevel& level : levels) {
        followSource(level, presets);
        takeBestProof(level, wins, scores);
    }
    return levels;
}

} // namespace quarters

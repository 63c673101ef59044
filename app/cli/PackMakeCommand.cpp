#include "app/cli/Commands.h"
#include "app/formats/FileKind.h"
#include "app/formats/PackFormat.h"
#include "app/formats/ReplayFormat.h"
#include "app/store/files/Files.h"
#include "app/store/packs/PackCheck.h"
#include "app/store/packs/PackListing.h"
#include "app/store/text/Names.h"

#include <QFileInfo>

namespace quarters::cli {

namespace {

std::string packNameFrom(const Invocation& invocation, const char* option)
{
    const QString name = invocation.value(option).trimmed();
    if (name.size() > maxNameLength)
        throw UsageError(
            QStringLiteral("--%1 can have at most %2 characters.").arg(option).arg(maxNameLength));
    return tidyName(name).toStdString();
}

PackLevel levelOfReplay(const QString& path, std::size_t index, const GameList& games)
try {
    const Timeline run = checkReplayFile(path, games);
    PackLevel level = PackLevel::playedIn(run.replay().plan);
    level.prove(run.replay(), run.checked());
    if (level.preset.name.empty())
        level.preset.name = "Level " + std::to_string(index + 1);
    return level;
} catch (const Refusal& refusal) {
    throw Refusal(inLevel(index, QFileInfo(path).fileName().toStdString(), refusal.problems()));
}

bool holdsAReplay(const QString& path)
try {
    return kindOfFile(readShared(path, maxReplayBytes)) == FileKind::Replay;
} catch (const Refusal&) {
    return false;
}

/// Making a pack again gives a new edition of it, if it has the same title, author and first level. Over its
/// earlier file, any level in common is enough.
std::string idOfPack(const Pack& pack, const QString& out, const GameList& games)
{
    const LevelKey& first = pack.levels.front().key;
    std::string fresh
        = shortDigest(stemFor(pack).toStdString() + first.game + first.fingerprint).toStdString();
    try {
        const Pack earlier = QFileInfo(out).isFile() ? readPack(readFile(out, maxPackBytes), games) : Pack();
        const bool sharesALevel
            = std::ranges::find_first_of(earlier.levels, pack.levels, {}, &PackLevel::key, &PackLevel::key)
            != earlier.levels.end();
        return sharesALevel && !earlier.id.empty() && stemFor(earlier) == stemFor(pack) ? earlier.id : fresh;
    } catch (const Refusal&) {
        return fresh;
    }
}

void runPackMake(const Invocation& invocation)
{
    Pack pack{packNameFrom(invocation, "name"), packNameFrom(invocation, "author")};
    if (pack.name.empty())
        throw UsageError(QStringLiteral("Give the pack a title with --name NAME."));
    const QString out = invocation.argument(0);
    if (QFileInfo(out).isFile() && holdsAReplay(out)) // OUT was forgotten, and a proof would be lost.
        throw UsageError(QStringLiteral("%1 is a replay. Name the pack's file first.").arg(out));
    refuseIfTooManyLevels(invocation.argumentCount() - 1);
    for (int index = 1; index < invocation.argumentCount(); ++index)
        pack.levels.push_back(
            levelOfReplay(invocation.argument(index), pack.levels.size(), invocation.games()));
    pack.id = idOfPack(pack, out, invocation.games());
    pack.date = QDateTime::currentSecsSinceEpoch();
    // The pack is checked as a whole too, since its readers limit the work of all its proofs together.
    writeOutput(out, writePack(PackChecker(invocation.games()).proved(std::move(pack))));
}

} // namespace

Command packMakeCommand()
{
    return {"pack make",
            {"OUT", "REPLAY..."},
            "Make a pack of the replays' levels, in order. Each replay must be a win.",
            {{"name", "NAME", "The pack's title."}, {"author", "NAME", "Who made it."}},
            runPackMake};
}

} // namespace quarters::cli

#include "app/cli/Commands.h"
#include "app/cli/PrintPreset.h"
#include "app/formats/FileKind.h"
#include "app/formats/PresetFormat.h"
#include "app/formats/ReplayFormat.h"
#include "app/store/files/Files.h"
#include "app/store/files/ShareCode.h"
#include "app/store/packs/PackCheck.h"
#include "app/store/presets/PresetReader.h"

namespace quarters::cli {

namespace {

/// Checked, so that nobody is sent what they cannot open.
std::string fileToShare(const QString& path, const GameList& games)
{
    const std::string text = readShared(path, maxPackBytes);
    switch (kindOfFile(text)) {
    case FileKind::Replay: {
        const Timeline run = checkReplay(readReplay(text, games));
        return writeReplay(run.replay(), readDateOfPlay(text));
    }
    case FileKind::Pack:
        return writePack(PackChecker(games).proved(readPack(text, games)));
    case FileKind::Results: {
        const PackResults results = readResults(text);
        PackChecker(games).proved(results);
        return writeResults(results);
    }
    case FileKind::Preset:
        break;
    }
    refuseIfLarger(text.size(), maxPresetBytes);
    const PresetEntry entry = PresetReader(games).parse(text, isShareCode(path) ? QString() : path);
    printNotes(entry.notes);
    return writeBriefPreset(entry.preset, findGame(games, entry.preset.game));
}

void runShare(const Invocation& invocation)
{
    printLine(shareCodeOf(fileToShare(invocation.argument(0), invocation.games())));
}

} // namespace

Command shareCommand()
{
    return {"share",
            {"FILE"},
            "Print a preset, replay or pack as one line, which any command takes in place of the file.",
            {},
            runShare};
}

} // namespace quarters::cli

#include "app/cli/Commands.h"
#include "app/store/presets/PresetLibrary.h"

namespace quarters::cli {

namespace {

void runPresets(const Invocation& invocation)
{
    const PresetLibrary library(invocation.games());
    std::vector<QStringList> rows;
    Problems unreadFolders;
    for (const GameDefinition* game : invocation.gameOrAll(0)) {
        for (const PresetEntry& entry : library.list(*game)) {
            if (entry.isFolder) {
                unreadFolders.push_back(entry.problems.front());
            } else if (entry.problems.empty()) {
                rows.push_back({QString::fromStdString(game->id), entry.title(),
                                entry.builtIn ? QStringLiteral("built-in") : QStringLiteral("yours"),
                                entry.description()});
            } else {
                for (const Problem& problem : entry.problems)
                    printNote(problem.withKey().english() + " (" + entry.path.toStdString() + ')');
            }
        }
    }
    printColumns(rows);
    refuseIfAny(std::move(unreadFolders));
}

} // namespace

Command presetsCommand()
{
    return {"presets", {"[GAME]"}, "List the built-in presets and your own.", {}, runPresets};
}

} // namespace quarters::cli

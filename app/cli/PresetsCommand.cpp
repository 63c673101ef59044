#include "app/cli/Commands.h"
#include "app/store/presets/PresetLibrary.h"

namespace quarters::cli {

namespace {

void runPresets(const Invocation& invocation)
{
    const PresetLibrary library(invocation.games());
    std::vector<QStringList> rows;
    for (const GameDefinition* game : invocation.gameOrAll(0)) {
        for (const PresetEntry& entry : library.list(*game)) {
            for (const Problem& problem : entry.problems)
                printNote(problem.withKey().english() + " (" + entry.path.toStdString() + ')');
            if (entry.problems.empty()) {
                rows.push_back({QString::fromStdString(game->id), entry.title(),
                                entry.builtIn ? QStringLiteral("built-in") : QStringLiteral("yours"),
                                entry.description()});
            }
        }
    }
    printColumns(rows);
}

} // namespace

Command presetsCommand()
{
    return {"presets", {"[GAME]"}, "List the built-in presets and your own.", {}, runPresets};
}

} // namespace quarters::cli

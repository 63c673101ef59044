#include "app/cli/Commands.h"
#include "app/store/files/Paths.h"
#include "app/store/presets/PresetReader.h"
#include "app/store/text/Names.h"

namespace quarters::cli {

namespace {

QString listedDescription(const PresetEntry& entry)
{
    constexpr int longest = 300;
    const QString whole = entry.description();
    return whole.size() > longest ? tidyName(whole, longest) + u'…' : whole;
}

void runPresets(const Invocation& invocation)
{
    const PresetReader reader(invocation.games());
    std::vector<QStringList> rows;
    Problems unreadFolders;
    for (const GameDefinition* game : invocation.gameOrAll(0)) {
        for (const PresetEntry& entry : reader.list(*game)) {
            if (entry.isFolder) {
                unreadFolders.push_back(entry.problems.front());
            } else if (entry.problems.empty()) {
                rows.push_back({QString::fromStdString(game->id), entry.title(),
                                entry.builtIn ? QStringLiteral("built-in") : QStringLiteral("yours"),
                                listedDescription(entry)});
            } else {
                for (const Problem& problem : entry.problems)
                    printNote(problem.withKey().english() + " (" + shownPath(entry.path).english() + ')');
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

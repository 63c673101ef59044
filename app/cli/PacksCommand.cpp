#include "app/cli/Commands.h"
#include "app/formats/Json.h"
#include "app/store/packs/PackStore.h"

namespace quarters::cli {

namespace {

void runPacks(const Invocation& invocation)
{
    const Problems problems = PackStore(invocation.games()).readAll([](const PackEntry& entry) {
        const Pack& pack = entry.pack;
        printLine(compactJson({{"name", pack.name},
                               {"levels", pack.levels.size()},
                               {"author", pack.author},
                               {"builtIn", entry.isBuiltIn()},
                               {"id", pack.id.empty() ? Json() : Json(pack.id)},
                               {"date", pack.date == 0 ? Json() : Json(pack.date)},
                               {"file", entry.path.toStdString()}}));
    });
    for (const Problem& problem : problems)
        printNote(problem.message.english());
}

} // namespace

Command packsCommand()
{
    return {"packs", {}, "Print a JSON line for each built-in or installed pack.", {}, runPacks};
}

} // namespace quarters::cli

#include "app/cli/Commands.h"
#include "app/formats/Json.h"
#include "app/store/packs/PackStore.h"

namespace quarters::cli {

namespace {

void runPacks(const Invocation& invocation)
{
    const auto [packs, problems] = PackStore(invocation.games()).all();
    for (const SharedPack& entry : packs) {
        printLine(compactJson({{"name", entry->pack.name},
                               {"levels", entry->pack.levels.size()},
                               {"author", entry->pack.author},
                               {"builtIn", entry->kind == PackEntry::Kind::Campaign}}));
    }
    for (const Problem& problem : problems)
        printNote(problem.message.english());
}

} // namespace

Command packsCommand()
{
    return {"packs", {}, "Print a JSON line for each built-in or installed pack.", {}, runPacks};
}

} // namespace quarters::cli

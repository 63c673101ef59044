#include "app/cli/Commands.h"
#include "app/cli/PrintPreset.h"
#include "app/store/files/Files.h"
#include "gamecore/base/Words.h"
#include "gamecore/levels/LevelImport.h"

#include <QFileInfo>

namespace quarters::cli {

namespace {

ImportedLevels importedFrom(const QString& source, const GameList& games, const GameDefinition* wanted)
{
    const bool isFile = QFileInfo::exists(source);
    const std::string text
        = isFile || isShareCode(source) ? readShared(source, maxPresetBytes) : source.toStdString();
    std::optional<ImportedLevels> levels = importForeign(text, games, wanted);
    // A stray "-" or "." is no drawing.
    if (!levels && (isFile || text.size() > 1))
        levels = importRows(text, games, wanted);
    if (levels)
        return std::move(*levels);
    if (trimmed(text).starts_with('{'))
        throw Refusal(Text::literal("This is JSON. If it is a preset, it needs no import: use check."));
    if (!isFile && text.starts_with("http"))
        throw Refusal(
            Text::literal("This link holds no level. If it is a short link, open it and copy the long one."));
    const Text what
        = Text::literal(isFile ? R"("%1" is none of these: %2.)"
                               : R"(There is no file "%1", and as text it is none of these: %2.)");
    throw Refusal(what.arg(isFile ? source.toStdString() : excerpt(text)).arg(importableFormats(games)));
}

void runImport(const Invocation& invocation)
{
    const GameList& games = invocation.games();
    const GameDefinition* wanted = nullptr;
    if (invocation.has("game"))
        wanted = readTyped([&] { return &findGame(games, invocation.value("game").toStdString()); });
    const std::size_t page = invocation.number("page", 1).value_or(1) - 1;

    const QString source = invocation.argument(0);
    const ImportedLevels levels = importedFrom(source, games, wanted);
    const Text name = QFileInfo(source).isFile()
        ? Text::literal(QFileInfo(source).completeBaseName().toStdString())
        : phrase("Levels", "Imported level");
    printPreset({.game = levels.game->id, .name = onOneLine(name.english()), .rules = levels.rulesOf(page)},
                games);
    if (levels.pages.count > 1) {
        printNote("This is page " + std::to_string(page + 1) + " of " + std::to_string(levels.pages.count)
                  + " pages. --page chooses another.");
    }
    for (const Text& note : levels.pages.at(page).notes)
        printNote(note.english());
}

} // namespace

Command importCommand()
{
    return {"import",
            {"SOURCE"},
            "Print another program's level, or rows of text, as a preset. SOURCE is a file or the text. Only "
            "the window imports pictures.",
            {{"game", "GAME", "Make it a level of this game."}, {"page", "N", "Take this page of several."}},
            runImport};
}

} // namespace quarters::cli

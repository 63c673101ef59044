#include "app/cli/Commands.h"
#include "app/cli/PrintPreset.h"
#include "app/store/files/Files.h"
#include "gamecore/base/Words.h"
#include "gamecore/levels/LevelImport.h"

#include <QFileInfo>

namespace quarters::cli {

namespace {

/// Names each character with the line in which it first stands, and shows the option to fill in.
[[noreturn]] void refuseWithoutLegend(const std::vector<TypedRows::Character>& unclear)
{
    std::vector<std::string> named;
    std::vector<std::string> entries;
    for (const TypedRows::Character& character : unclear) {
        named.push_back('"' + excerpt(character.text) + "\" (line " + std::to_string(character.line) + ')');
        entries.push_back((character.text == "'" ? R"('\'')" : excerpt(character.text)) + "=…");
    }
    throw Refusal(
        Text::literal("It is not clear what these characters of the drawing mean: %1.\n"
                      "Say so with --legend '%2', where each is wall, empty, start or fruit, or letter for a "
                      "portal or a piece. If they are all one game's pieces, --game is enough.")
            .arg(joined(named))
            .arg(joined(entries, ",")));
}

[[noreturn]] void refuseAsNoLevel(const QString& source, const std::string& text, const GameList& games)
{
    const bool isFile = QFileInfo::exists(source);
    if (trimmed(text).empty())
        throw Refusal(Text::literal(R"("%1" is empty.)").arg(source.toStdString()));
    if (trimmed(text).starts_with('{') || looksLikeJson(text))
        throw Refusal(Text::literal("This is JSON. If it is a preset, it needs no import: use check."));
    if (!isFile && text.starts_with("http"))
        throw Refusal(
            Text::literal("This link holds no level. If it is a short link, open it and copy the long one."));
    const Text what
        = Text::literal(isFile ? R"("%1" is none of these: %2. %3)"
                               : R"(There is no file "%1", and as text it is none of these: %2. %3)");
    throw Refusal(what.arg(isFile ? source.toStdString() : excerpt(text))
                      .arg(importableFormats(games))
                      .arg(firstMisfitIn(text)));
}

ImportedLevels importedFrom(const QString& source, const Legend& given, const GameList& games,
                            const GameDefinition* wanted)
{
    const bool isFile = QFileInfo::exists(source);
    const std::string text
        = isFile || isShareCode(source) ? readShared(source, maxPresetBytes) : source.toStdString();
    // A legend says that the text is a drawing, whatever else it resembles.
    if (auto levels = given.empty() ? importForeign(text, games, wanted) : std::nullopt)
        return std::move(*levels);

    const TypedRows rows = TypedRows::in(text);
    const bool isDrawing = looksDrawn(rows) || (!given.empty() && rows.rows.size() > 1);
    // A stray "-" or "." is no drawing.
    if (!isDrawing || looksLikeJson(text) || (!isFile && text.size() == 1))
        refuseAsNoLevel(source, text, games);
    rows.refuseIfTooLarge();
    const Legend legend = legendFor(rows, given, games, wanted);
    if (const auto unclear = missingFrom(legend, rows); !unclear.empty())
        refuseWithoutLegend(unclear);
    return importRows(rows, legend, games, wanted);
}

void runImport(const Invocation& invocation)
{
    const GameList& games = invocation.games();
    const GameDefinition* wanted = nullptr;
    if (invocation.has("game"))
        wanted = readTyped([&] { return &findGame(games, invocation.value("game").toStdString()); });
    const std::size_t page = invocation.number("page", 1).value_or(1) - 1;
    Legend legend;
    if (invocation.has("legend"))
        legend
            = readTyped([&] { return readLegend(joined(invocation.values("legend"), ",")); }, "--legend: ");

    const QString source = invocation.argument(0);
    const ImportedLevels levels = importedFrom(source, legend, games, wanted);
    const Text name = QFileInfo(source).isFile()
        ? Text::literal(QFileInfo(source).completeBaseName().toStdString())
        : phrase("Levels", "Imported level");
    printPreset(importedPreset(levels, page, name.english()), games);
    if (levels.pages.count > 1) {
        printNote("This is page " + std::to_string(page + 1) + " of " + std::to_string(levels.pages.count)
                  + " pages. --page chooses another.");
    }
    printNotes(levels.pages.at(page).notes);
}

} // namespace

Command importCommand()
{
    return {"import",
            {"SOURCE"},
            "Print another program's level, or rows of text, as a preset. SOURCE is a file or the text. Only "
            "the window imports pictures.",
            {{"game", "GAME", "Make it a level of this game."},
             {"page", "N", "Take this page of several, or this level of a collection."},
             {"legend", "LIST",
              "Say what the characters of a drawing mean, as in '1=wall,0=empty,S=start,o=fruit'."}},
            runImport};
}

} // namespace quarters::cli

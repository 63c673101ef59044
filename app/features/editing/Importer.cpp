#include "app/features/editing/Importer.h"

#include "app/features/editing/WholeImport.h"
#include "app/formats/PresetFormat.h"
#include "editor/importing/LegendDialog.h"
#include "editor/importing/PictureDialog.h"
#include "editor/shared/text/Translated.h"
#include "gamecore/base/Words.h"

#include <QFileInfo>

#include <algorithm>

namespace quarters {

namespace {

bool hasCellGrid(const GameDefinition* game)
{
    return std::ranges::count(game->rules.rules, RuleKind::Grid, &Rule::kind) > 0;
}

/// Those games can play each other's levels.
bool hasWallsAndStarts(const GameDefinition* game)
{
    return hasCellGrid(game) && drawnRulesOf(*game).starts != nullptr;
}

/// The games that have a drawing, beginning with that one if it is among them.
GameList drawnGames(GameList games, const GameDefinition& first)
{
    std::ranges::stable_partition(games, [&](const GameDefinition* game) { return game == &first; });
    std::erase_if(games, std::not_fn(hasCellGrid));
    return games;
}

} // namespace

Preset translatedPresetOf(const ImportedLevels& levels, std::size_t page, const QString& source)
{
    Preset preset = importedPreset(levels, page, source.toStdString());
    preset.briefing.goal = translated(levels.pages.at(page).goal).toStdString();
    return preset;
}

std::optional<Import> Importer::read(const Opened& opened, const GameDefinition& atHand) const
{
    refuseIfLarger(opened.text.size(), maxPresetBytes);
    const bool isPicture = !opened.picture.isNull();
    const bool isForOpenPreset
        = opened.isForEditing && !m_shell.isAtHome() && (opened.path.isEmpty() || isPicture);
    const GameDefinition* wanted = isForOpenPreset ? &atHand : nullptr;
    const GameList games = drawnGames(m_shell.services().games, atHand);
    if (isPicture) {
        const GameDefinition& game = isForOpenPreset || games.empty() ? atHand : *games.front();
        return askForPage(askAboutPicture(opened.picture, game), opened.path);
    }
    if (const std::optional<ImportedLevels> levels = readForeign(opened.text, wanted))
        return askForPage(levels, opened.path,
                          isForOpenPreset ? PageChooser::Offer::OnePage : PageChooser::Offer::OneOrAll);

    const TypedRows rows = looksLikeJson(opened.text) ? TypedRows() : TypedRows::in(opened.text);
    if (!looksDrawn(rows) || games.empty())
        return readPreset(opened);
    return askForPage(askAboutRows(rows, games, wanted), opened.path);
}

Import Importer::readPreset(const Opened& opened) const
{
    if (trimmed(opened.text).find_first_of("{[/") != 0
        && !opened.path.endsWith(u".json", Qt::CaseInsensitive)) {
        throw Refusal(
            Text::literal("%1 %2")
                .arg(phrase("Files",
                            "This is no preset, pack, replay, code or picture, and none of these: %1.")
                         .arg(importableFormats(m_shell.services().games)))
                .arg(firstMisfitIn(opened.text)));
    }
    const PresetReader& reader = m_shell.services().presets;
    PresetEntry entry = opened.isForEditing ? reader.parseInProgress(opened.text, opened.path)
                                            : reader.parse(opened.text, opened.path);
    if (entry.preset.name.empty())
        entry.preset.name = translated(phrase("Levels", "Imported level")).toStdString();
    return Import{entry};
}

std::optional<ImportedLevels> Importer::readForeign(std::string_view text, const GameDefinition* wanted) const
{
    const GameList& games = m_shell.services().games;
    std::optional<ImportedLevels> levels = importForeign(text, games);
    if (!levels || wanted == nullptr || wanted == levels->game)
        return levels;
    if (!hasWallsAndStarts(levels->game) || !hasWallsAndStarts(wanted)) {
        throw Refusal(
            phrase("Levels",
                   "This is a level of %1, and you are editing %2. Paste it in the lobby to add it to %1.")
                .arg(levels->game->title)
                .arg(wanted->title));
    }
    return importForeign(text, games, wanted);
}

std::optional<ImportedLevels> Importer::askAboutRows(const TypedRows& rows, GameList games,
                                                     const GameDefinition* wanted) const
{
    rows.refuseIfTooLarge();
    const Legend legend = legendFor(rows, {}, games, wanted);
    if (missingFrom(legend, rows).empty())
        return importRows(rows, legend, games, wanted);

    // A drawing in somebody else's characters is most likely a maze.
    std::ranges::stable_partition(games, hasWallsAndStarts);
    LegendDialog dialog(rows, legend, wanted != nullptr ? GameList{wanted} : games, m_art, &m_shell);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.levels()) : std::nullopt;
}

std::optional<ImportedLevels> Importer::askAboutPicture(const QImage& picture,
                                                        const GameDefinition& game) const
{
    PictureDialog dialog(picture, game, m_art, &m_shell);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return ImportedLevels{&game, ForeignPages::only(levelFrom({dialog.cells()}, game))};
}

std::optional<Import> Importer::askForPage(const std::optional<ImportedLevels>& levels, const QString& path,
                                           PageChooser::Offer offer) const
{
    if (!levels)
        return std::nullopt;
    const QString stem = QFileInfo(path).completeBaseName().simplified();
    const QString source = stem.isEmpty() ? translated(phrase("Levels", "Imported level")) : stem;
    std::size_t page = 0;
    if (levels->pages.count > 1) {
        PageChooser chooser(*levels, offer, m_art, &m_shell);
        if (chooser.exec() != QDialog::Accepted)
            return std::nullopt;
        if (chooser.wantsAll())
            return WholeImport(m_shell, *levels, source).run();
        page = chooser.page();
    }
    const ForeignLevel level = levels->pages.at(page);
    QStringList notes;
    for (const Text& note : level.notes)
        notes << translated(note);
    return Import{
        {.preset = translatedPresetOf(*levels, page, source), .path = path}, level.rules, notes.join(u' ')};
}

} // namespace quarters

#include "app/features/editing/Importer.h"

#include "app/formats/PresetFormat.h"
#include "editor/importing/PageChooser.h"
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
    return hasCellGrid(game) && DrawnRules::allIn(game->rules).front().starts != nullptr;
}

GameList withFirst(GameList games, const GameDefinition& first)
{
    std::ranges::stable_partition(games, [&](const GameDefinition* game) { return game == &first; });
    std::erase_if(games, std::not_fn(hasCellGrid));
    return games;
}

} // namespace

std::optional<Import> Importer::read(const Opened& opened, const GameDefinition& atHand) const
{
    refuseIfLarger(opened.text.size(), maxPresetBytes);
    const std::optional<ImportedLevels> levels
        = opened.picture.isNull() ? levelsIn(opened, atHand) : askAboutPicture(opened.picture, atHand);
    if (!levels && !opened.picture.isNull())
        return std::nullopt;
    if (!levels) {
        if (trimmed(opened.text).find_first_of("{[/") != 0
            && !opened.path.endsWith(u".json", Qt::CaseInsensitive)) {
            throw Refusal(
                phrase("Files", "This is no preset, pack, replay, code or picture, and none of these: %1.")
                    .arg(importableFormats(m_shell.services().games)));
        }
        PresetEntry entry = m_shell.services().presets.parse(opened.text, opened.path);
        if (entry.preset.name.empty())
            entry.preset.name = translated(phrase("Levels", "Imported level")).toStdString();
        return Import{entry};
    }

    std::size_t page = 0;
    if (levels->pages.count > 1) {
        PageChooser chooser(*levels, m_art, &m_shell);
        if (chooser.exec() != QDialog::Accepted)
            return std::nullopt;
        page = chooser.page();
    }
    const QString stem = QFileInfo(opened.path).completeBaseName().simplified();
    const QString name = stem.isEmpty() ? translated(phrase("Levels", "Imported level")) : stem;
    const ForeignLevel level = levels->pages.at(page);
    QStringList notes;
    for (const Text& note : level.notes)
        notes << translated(note);
    return Import{
        {.preset = {.game = levels->game->id, .name = name.toStdString(), .rules = levels->rulesOf(page)},
         .path = opened.path},
        level.rules,
        notes.join(u' ')};
}

std::optional<ImportedLevels> Importer::levelsIn(const Opened& opened, const GameDefinition& atHand) const
{
    const GameList& games = m_shell.services().games;
    std::optional<ImportedLevels> levels = importForeign(opened.text, games);
    // What is pasted into the editor is meant for the game that is open there.
    if (levels && opened.isForEditing && opened.path.isEmpty() && hasWallsAndStarts(levels->game)
        && hasWallsAndStarts(&atHand))
        return importForeign(opened.text, games, &atHand);
    const GameList drawn = withFirst(games, atHand);
    return levels || drawn.empty() ? levels : importRows(opened.text, drawn);
}

std::optional<ImportedLevels> Importer::askAboutPicture(const QImage& picture,
                                                        const GameDefinition& atHand) const
{
    const GameList drawn = withFirst(m_shell.services().games, atHand);
    if (drawn.empty())
        throw Refusal(phrase("Levels", "%1 has no drawing.").arg(atHand.title));
    PictureDialog dialog(picture, *drawn.front(), m_art, &m_shell);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return ImportedLevels{drawn.front(), ForeignPages::only(levelFrom({dialog.cells()}, *drawn.front()))};
}

} // namespace quarters

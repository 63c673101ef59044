// Makes a preset of what was opened, dropped or pasted, and asks what it needs to know for that.
#pragma once

#include "app/shell/Shell.h"
#include "editor/art/GameArt.h"
#include "editor/importing/PageChooser.h"
#include "gamecore/levels/LevelImport.h"

namespace quarters {

struct Import {
    PresetEntry entry;  ///< It may not be stored yet. Without a path, it has a name made up for it.
    RuleValues changes; ///< The rules that a foreign level sets; none for a preset of our own.
    QString notes;      ///< What was changed or left out.
};

/// That page as a preset, with its goal in the user's language. Throws a Refusal if it cannot be played.
Preset translatedPresetOf(const ImportedLevels& levels, std::size_t page, const QString& source);

class Importer {
public:
    Importer(Shell& shell, const GameArt& art) : m_shell(shell), m_art(art) {}

    /// What is pasted into the editor is for the game at hand and no other. Elsewhere a bare drawing goes to
    /// that game if it can take it. Gives nothing if the user cancels, and throws a Refusal if it cannot be
    /// played.
    std::optional<Import> read(const Opened& opened, const GameDefinition& atHand) const;

private:
    std::optional<ImportedLevels> readForeign(std::string_view text, const GameDefinition* wanted) const;
    std::optional<ImportedLevels> askAboutRows(const TypedRows& rows, GameList games,
                                               const GameDefinition* wanted) const;
    std::optional<ImportedLevels> askAboutPicture(const QImage& picture, const GameDefinition& game) const;
    std::optional<Import> askForPage(const std::optional<ImportedLevels>& levels, const QString& path,
                                     PageChooser::Offer offer = PageChooser::Offer::OnePage) const;
    Import readPreset(const Opened& opened) const;

    Shell& m_shell;
    const GameArt& m_art;
};

} // namespace quarters

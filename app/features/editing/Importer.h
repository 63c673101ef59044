// Makes a preset of what was opened, dropped or pasted, and asks what it needs to know for that.
#pragma once

#include "app/shell/Shell.h"
#include "editor/art/GameArt.h"
#include "gamecore/levels/LevelImport.h"

namespace quarters {

struct Import {
    PresetEntry entry;  ///< Not stored yet. Without a path, it has a name made up for it.
    RuleValues changes; ///< The rules that a foreign level sets; none for a preset of our own.
    QString notes;      ///< What was changed or left out.
};

class Importer {
public:
    Importer(Shell& shell, const GameArt& art) : m_shell(shell), m_art(art) {}

    /// A bare drawing is for the game at hand, if that can take it. Gives nothing if the user cancels, and
    /// throws a Refusal if it cannot be played.
    std::optional<Import> read(const Opened& opened, const GameDefinition& atHand) const;

private:
    std::optional<ImportedLevels> levelsIn(const Opened& opened, const GameDefinition& atHand) const;
    std::optional<ImportedLevels> askAboutPicture(const QImage& picture, const GameDefinition& atHand) const;

    Shell& m_shell;
    const GameArt& m_art;
};

} // namespace quarters

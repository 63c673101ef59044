// The game and the preset or level that the player has chosen, and the match that they make.
#pragma once

#include "app/store/packs/PackEntry.h"
#include "app/store/presets/PresetCache.h"
#include "app/store/settings/Settings.h"
#include "gamecore/match/Replay.h"

namespace quarters {

class Selection : public QObject {
    Q_OBJECT

public:
    /// Starts with what was chosen last.
    Selection(const GameList& games, Settings& settings, const PresetReader& reader);

    const GameDefinition& game() const { return *m_game; }
    /// That game's presets, as far as they have been read.
    const PresetEntries& presets() const { return m_presetCache.known(game()); }
    /// Equals their number if the preset is not among them, as when it is a file from elsewhere.
    int presetIndex() const;
    /// May be a broken file: see its problems.
    const PresetEntry& preset() const { return m_preset; }
    /// Whether the preset is a file from outside the library.
    bool isFromElsewhere() const;
    /// While a level of a pack is selected, it is played in place of the preset.
    const std::optional<LevelRef>& level() const { return m_level; }
    /// The level, or else the preset.
    PresetEntry inFront() const { return m_level ? m_level->entry() : m_preset; }
    /// Whatever shows a list of presets refreshes it here. Choosing and playing read only the one preset.
    PresetCache& presetCache() { return m_presetCache; }

    /// The choice, the players, their options and a fresh seed. Throws a Refusal if it cannot be played.
    MatchPlan plan() const;
    /// For a page that only needs to know what it is about, and never to be played. If the preset has
    /// problems, this has the game's default rules.
    MatchPlan planToShow(const PresetEntry& entry) const;
    /// Of the level, or else of the preset.
    MatchPlan planToShow() const { return m_level ? plan() : planToShow(m_preset); }
    /// As plan(), for other rules, which have no problems.
    MatchPlan planFor(const GameDefinition& game, const Preset& preset) const;
    /// The same, but a person has the first seat even if a computer player was chosen for it.
    MatchPlan planToWin(const GameDefinition& game, const Preset& preset) const;

    /// Read afresh; the default preset if it has gone.
    PresetEntry lastChosen(const GameDefinition& game) const;

    /// Reads the preset afresh. With no path, it is the one last chosen for that game.
    void select(const GameDefinition& game, const QString& presetPath = {});
    /// Takes a preset that has been read. A file from elsewhere is not read again, and lasts until another is
    /// chosen.
    void select(const GameDefinition& game, PresetEntry preset);
    void select(LevelRef level);
    void choosePreset(int index);
    /// Follows a change to the file of the chosen preset, if that is one of the user's own.
    void readPresetAgain();

signals:
    void changed();
    /// Any feature may emit this, to have the selected level or preset opened in the editor.
    void editWanted();

private:
    PresetEntry presetAt(const GameDefinition& game, const QString& path) const;
    PresetEntry listedAgain(int index) const;
    void take(const GameDefinition& game, PresetEntry preset);
    void followList(const GameDefinition& listed);

    Settings& m_settings;
    const PresetReader& m_reader;
    const GameDefinition* m_game = nullptr;
    PresetCache m_presetCache{m_reader};
    PresetEntry m_preset;
    std::optional<LevelRef> m_level;
};

} // namespace quarters

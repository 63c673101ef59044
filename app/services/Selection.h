// The game and the preset that the player has chosen, and the match that they make.
#pragma once

#include "app/store/presets/PresetLibrary.h"
#include "app/store/settings/Settings.h"
#include "gamecore/match/Replay.h"

namespace quarters {

class Selection : public QObject {
    Q_OBJECT

public:
    /// Starts with what was chosen last.
    Selection(const GameList& games, Settings& settings, const PresetLibrary& library);

    const GameDefinition& game() const { return *m_game; }
    const std::vector<PresetEntry>& presets() const { return m_presets; }
    int presetIndex() const { return m_index; }
    /// May be a broken file: see its problems.
    const PresetEntry& preset() const { return m_presets[m_index]; }

    /// The choice, the players, their options and a fresh seed. A broken preset gives the default rules.
    MatchPlan plan() const;
    /// The same for other rules, which have no problems.
    MatchPlan planFor(const GameDefinition& game, const Preset& preset) const;

    /// Reads the presets afresh. With no path, the preset is the one last chosen for that game.
    void select(const GameDefinition& game, const QString& presetPath = {});
    void choosePreset(int index);

signals:
    void presetsListed();
    void changed();

private:
    Settings& m_settings;
    const PresetLibrary& m_library;
    const GameDefinition* m_game = nullptr;
    std::vector<PresetEntry> m_presets;
    int m_index = 0;
};

} // namespace quarters

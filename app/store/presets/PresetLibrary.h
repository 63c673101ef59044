// The presets that a user can choose from: the built-in ones and their own.
#pragma once

#include "gamecore/game/GameDefinition.h"
#include "gamecore/rules/Preset.h"

#include <QString>

#include <vector>

namespace quarters {

struct PresetEntry {
    Preset preset;
    QString path;
    bool builtIn = false;
    Problems problems; ///< Why the file cannot be used. Then only the name is filled in.

    /// Built-in presets are translated; a user's own words never are.
    QString title() const;
    QString description() const;
    /// By its stored name or its title, in any letter case.
    bool isCalled(const QString& name) const;
};

class PresetLibrary {
public:
    /// A user's presets are in `userFolder`/GAME/.
    PresetLibrary(GameList games, QString userFolder);
    /// In the user's data folder.
    explicit PresetLibrary(GameList games);

    /// Read afresh: the default preset, the other built-in ones, then the user's, broken ones too. A
    /// game that ships no preset gets one of its default rules, with no path.
    std::vector<PresetEntry> list(const GameDefinition& game) const;
    std::vector<PresetEntry> listFolder(const GameDefinition& game, const QString& folder) const;

    /// Any file. Throws a Refusal with every problem.
    PresetEntry load(const QString& path) const;
    /// By name in any letter case, or by path; the default preset if empty. Throws a Refusal.
    PresetEntry find(const GameDefinition& game, const QString& nameOrPath) const;

    QString folderOf(const GameDefinition& game) const;

private:
    PresetEntry loadFor(const GameDefinition& game, const QString& path) const;

    GameList m_games;
    QString m_userFolder;
};

} // namespace quarters

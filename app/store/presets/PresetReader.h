// The presets that a user can choose from: the built-in ones and their own. It keeps nothing, so any
// thread may use it.
#pragma once

#include "app/store/presets/PresetEntry.h"

#include <QString>

#include <atomic>
#include <vector>

namespace quarters {

using PresetEntries = std::vector<PresetEntry>;

class PresetReader {
public:
    /// A user's presets are in `userFolder`/GAME/.
    PresetReader(GameList games, QString userFolder);
    /// In the user's data folder.
    explicit PresetReader(GameList games);

    /// The default preset first. A game that ships no preset gets one of its default rules, with no path.
    PresetEntries builtIn(const GameDefinition& game) const;
    /// The built-in ones, then the user's, broken ones too. It reads every file: pages ask a PresetCache.
    PresetEntries list(const GameDefinition& game) const { return relist(game, {}, false); }
    /// The same, but it parses only what has changed since an earlier list. Gives up once `cancelled` is set.
    PresetEntries relist(const GameDefinition& game, const PresetEntries& earlier,
                         const std::atomic<bool>& cancelled) const;
    PresetEntries listFolder(const GameDefinition& game, const QString& folder) const;
    /// A part of the list that includes every preset with these words in its name. It parses far fewer files.
    PresetEntries listMentioning(const GameDefinition& game, const QString& words) const;

    /// Takes any file, or a share code. Throws a Refusal with every problem.
    PresetEntry load(const QString& path) const;
    /// The same for a file that has been read already.
    PresetEntry parse(std::string_view text, const QString& path) const;
    /// The same, but an unfinished preset is returned with its problems and not refused.
    PresetEntry parseInProgress(std::string_view text, const QString& path) const;
    /// Does not throw: if the file cannot be loaded for that game, the entry has the problems.
    PresetEntry entryAt(const GameDefinition& game, const QString& path) const;
    /// By name in any letter case, by path or as a share code; the default preset if empty. Throws a Refusal.
    PresetEntry find(const GameDefinition& game, const QString& nameOrPath) const;

    QString folderOf(const GameDefinition& game) const;
    bool isInFolderOf(const GameDefinition& game, const QString& path) const;

private:
    PresetEntry entryOf(const GameDefinition& game, const PresetFile& file,
                        const PresetEntry* earlier = nullptr) const;
    PresetEntry search(const GameDefinition& game, const QString& name) const;

    GameList m_games;
    QString m_userFolder;
};

/// Letters, digits and hyphens that every file system takes, without an extension.
QString fileNameFor(const QString& presetName);

} // namespace quarters

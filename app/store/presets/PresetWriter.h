// Changes the user's own presets. A preset is known by the name inside its file, so any name works;
// the file's name is only derived from it. Whatever cannot be done throws a Refusal and loses nothing.
#pragma once

#include "app/store/presets/PresetReader.h"

#include <optional>

namespace quarters {

class PresetWriter {
public:
    /// What to do about another of the user's presets that has the name or the file. A built-in one always
    /// refuses.
    enum class IfTaken : std::uint8_t { Refuse, Replace };

    /// The reader must outlive the writer.
    explicit PresetWriter(const PresetReader& reader) : m_reader(reader) {}

    /// The preset that has that name, in any letter case.
    std::optional<PresetEntry> named(const GameDefinition& game, const QString& name) const;
    /// That name if it is free, and otherwise with the first number after it that makes it so.
    QString freeName(const GameDefinition& game, const QString& wanted) const;
    /// False for built-in presets and for files elsewhere.
    bool isUsers(const GameDefinition& game, const PresetEntry& entry) const;

    /// Writes a new file. A preset that it replaces can be restored.
    PresetEntry add(const GameDefinition& game, Preset preset, IfTaken ifTaken = IfTaken::Refuse) const;
    /// What the entry's file holds now, if that is not what the entry was read from. It may be broken.
    std::optional<PresetEntry> changedElsewhere(const GameDefinition& game, const PresetEntry& entry) const;
    /// Writes the entry's preset to the entry's file. A change from elsewhere that it replaces can be
    /// restored.
    PresetEntry save(const GameDefinition& game, const PresetEntry& entry,
                     IfTaken ifChanged = IfTaken::Refuse) const;
    /// Renames what the file holds now.
    PresetEntry rename(const GameDefinition& game, const PresetEntry& entry, const QString& name,
                       IfTaken ifTaken = IfTaken::Refuse) const;

    /// Moves the file to the folder of deleted presets.
    void remove(const GameDefinition& game, const PresetEntry& entry) const;
    PresetEntries deleted(const GameDefinition& game) const;
    /// The preset gets a free name if its own has been taken since.
    PresetEntry restore(const GameDefinition& game, const PresetEntry& entry) const;

private:
    std::optional<PresetEntry> namesakeToReplace(const GameDefinition& game, const QString& name,
                                                 IfTaken ifTaken, const QString& ownPath = {}) const;
    QString deletedFolder(const GameDefinition& game) const;
    void refuseUnlessUsers(const GameDefinition& game, const PresetEntry& entry) const;

    const PresetReader& m_reader;
};

/// Writes a preset to any file. Rules that have problems are refused.
void exportPreset(const GameDefinition& game, const Preset& preset, const QString& path);

} // namespace quarters

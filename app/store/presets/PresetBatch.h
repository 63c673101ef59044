// Adds many presets to the user's own. It reads the folder once, where a PresetWriter reads it for each name.
#pragma once

#include "app/store/presets/PresetWriter.h"

#include <QHash>

namespace quarters {

class PresetBatch {
public:
    struct Stored {
        PresetEntry entry;
        bool isNew = true;
    };

    /// The reader must outlive the batch.
    PresetBatch(const PresetReader& reader, const GameDefinition& game);

    /// Replaces nothing: a name that is taken gets a number, and a preset that the user has already is not
    /// added again. The file's name begins with that stem. Throws a Refusal if it cannot be written.
    Stored add(Preset preset, const QString& fileStem);

private:
    const PresetReader& m_reader;
    const GameDefinition& m_game;
    QHash<QString, PresetEntry> m_byName;
    QHash<QString, int> m_lastNumbers; ///< For each wanted name, so that namesakes do not try each other's.
};

} // namespace quarters

// The packs that the user is making. Each is a pack file whose levels follow presets, and may lack their
// proofs.
#pragma once

#include "app/store/packs/PackStore.h"
#include "app/store/presets/PresetReader.h"
#include "app/store/scores/ScoreStore.h"

namespace quarters {

struct PackDraft {
    Pack pack;
    QString path;

    /// Nothing is written yet.
    static PackDraft blank(const PackStore& packStore, const QString& author);
    /// The one that was changed last comes first. Files that cannot be read are added to the problems.
    static std::vector<PackDraft> all(const PackStore& packStore, Problems& problems);

    /// Throws a Refusal.
    void save() const;
};

/// Each level takes on what its preset says now, if that is still there, and keeps its proof only if its
/// rules are as they were. Then that profile's best win becomes its proof, if that is better. Waits
/// for the disk.
std::vector<PackLevel> broughtUpToDate(std::vector<PackLevel> levels, const PresetReader& presets,
                                       ScoreStore& scores, const OwnerId& profile);

} // namespace quarters

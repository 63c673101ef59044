// A pack as it was read from its file, and one level of it.
#pragma once

#include "app/formats/Pack.h"
#include "app/store/presets/PresetEntry.h"

#include <QDate>

namespace quarters {

struct PackEntry {
    enum class Kind : std::uint8_t {
        Campaign,
        Puzzles,       ///< A puzzle book, which follows its game's campaign.
        FirstCampaign, ///< One of those of Quarters 1, which is listed among the packs.
        Modes,         ///< The standard modes. They are played as presets, and this only sets their medals.
        Daily,
        Installed,
    };

    Pack pack; ///< It has at least one level.
    QString path;
    Kind kind = Kind::Installed;
    QDate newestDay; ///< For the daily levels, the day of the first.

    bool isBuiltIn() const { return kind != Kind::Installed; }
    /// Such a pack is listed on its game's tab.
    bool hasWorlds() const { return kind == Kind::Campaign || kind == Kind::Puzzles; }

    /// As they are shown. Our own packs are translated, and a stranger's words never are.
    QString title() const;
    QString author() const;
};

/// What stands in the author's place beside a proof that the solver found.
QString solverName();

/// When that edition was made, as people read it; empty if that is not known.
QString shownDate(const Pack& pack);

using SharedPack = std::shared_ptr<const PackEntry>;

/// It keeps its pack alive.
struct LevelRef {
    SharedPack owner;
    std::size_t index = 0;

    const PackLevel& operator*() const { return owner->pack.levels[index]; }
    const PackLevel* operator->() const { return &**this; }

    /// As a preset that cannot be changed.
    PresetEntry entry() const;
    /// "3. Pillars", or a daily level's day.
    QString title() const;
    /// That of a daily level.
    QDate day() const { return owner->newestDay.addDays(-static_cast<qint64>(index)); }
    /// Who played the proof: the pack's author, or the computer.
    QString prover() const;

    /// Also if the pack has been read twice.
    friend bool operator==(const LevelRef& a, const LevelRef& b)
    {
        return a.owner->path == b.owner->path && a.index == b.index;
    }
};

} // namespace quarters

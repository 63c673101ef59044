// The packs that pages show. Each is read when it is first wanted, and the installed ones on another thread.
#pragma once

#include "app/store/packs/PackStore.h"

#include <QDate>
#include <QObject>

#include <map>

namespace quarters {

class PackCache : public QObject {
    Q_OBJECT

public:
    explicit PackCache(GameList games) : m_packStore(std::move(games)) {}

    const PackStore& packStore() const { return m_packStore; }

    /// Null for a game that has none.
    SharedPack campaignOf(const GameDefinition& game);
    /// Today's. Null if a game that it needs is not on offer.
    SharedPack daily();
    /// As far as they have been read, by title.
    const std::vector<SharedPack>& installed() const { return m_installed; }
    bool hasReadInstalled() const { return m_reading == Reading::Done; }
    /// Only the first call does anything.
    void readInstalled();

    /// As in the library. Both throw a Refusal.
    SharedPack install(Pack pack);
    void remove(const SharedPack& pack);

    /// The level of that plan among all of these, if it is one.
    std::optional<LevelRef> levelOf(const MatchPlan& plan);

signals:
    void installedChanged();
    void trouble(const quarters::Problems& problems);

private:
    enum class Reading : std::uint8_t { NotBegun, Begun, Done };

    void insert(const SharedPack& pack);

    PackStore m_packStore;
    std::map<const GameDefinition*, SharedPack> m_campaigns;
    std::map<QDate, SharedPack> m_days;
    std::vector<SharedPack> m_installed;
    Reading m_reading = Reading::NotBegun;
};

} // namespace quarters

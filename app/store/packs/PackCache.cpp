#include "app/store/packs/PackCache.h"

#include "app/store/packs/Daily.h"
#include "app/store/scores/Background.h"

#include <QtConcurrentRun>

namespace quarters {

SharedPack PackCache::campaignOf(const GameDefinition& game)
{
    if (!m_campaigns.contains(&game))
        m_campaigns[&game] = m_packStore.campaignOf(game);
    return m_campaigns[&game];
}

SharedPack PackCache::daily()
try {
    const QDate today = QDate::currentDate();
    if (!m_days.contains(today))
        m_days[today] = dailyPack(today, m_packStore.games());
    return m_days[today];
} catch (const Refusal&) {
    return nullptr;
}

void PackCache::readInstalled()
{
    if (m_reading != Reading::NotBegun)
        return;
    m_reading = Reading::Begun;
    const auto take = [this](const InstalledPacks& found) {
        // Any that were added meanwhile are the newer.
        for (const SharedPack& newer : std::exchange(m_installed, found.packs))
            insert(newer);
        m_reading = Reading::Done;
        emit installedChanged();
        if (!found.problems.empty())
            emit trouble(found.problems);
    };
    whenDone(QtConcurrent::run([packStore = m_packStore] { return packStore.installed(); }), this, take,
             [take](const Problems& problems) { take({.problems = problems}); });
}

void PackCache::insert(const SharedPack& pack)
{
    std::erase_if(m_installed, [&](const SharedPack& other) { return other->path == pack->path; });
    m_installed.insert(std::ranges::lower_bound(m_installed, pack->path, {}, &PackEntry::path), pack);
}

SharedPack PackCache::install(Pack pack)
{
    SharedPack entry = m_packStore.install(std::move(pack));
    insert(entry);
    emit installedChanged();
    return entry;
}

void PackCache::remove(const SharedPack& pack)
{
    PackStore::remove(*pack);
    std::erase_if(m_installed, [path = pack->path](const SharedPack& other) { return other->path == path; });
    emit installedChanged();
}

std::optional<LevelRef> PackCache::levelOf(const MatchPlan& plan)
{
    const LevelKey played = LevelKey::of(plan);
    std::vector<SharedPack> packs{campaignOf(*plan.setup.game), daily()};
    std::erase(packs, nullptr);
    packs.insert(packs.end(), m_installed.begin(), m_installed.end());
    for (const SharedPack& pack : packs) {
        for (LevelRef level{pack}; level.index < pack->pack.levels.size(); ++level.index) {
            if (level->key.admits(played))
                return level;
        }
    }
    return std::nullopt;
}

} // namespace quarters

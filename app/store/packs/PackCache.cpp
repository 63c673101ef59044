#include "app/store/packs/PackCache.h"

#include "app/store/files/Files.h"
#include "app/store/files/Paths.h"
#include "app/store/packs/Daily.h"
#include "app/store/scores/Background.h"
#include "editor/shared/work/WorkPool.h"

#include <QRegularExpression>
#include <QTimer>
#include <QtConcurrentRun>

namespace quarters {

namespace {

struct FirstReading {
    std::vector<SharedPack> read;
    PackListings unread;
    Problems problems;
};

FirstReading readSmallPacks(const PackStore& store)
{
    FirstReading found;
    qint64 bytesLeft = qint64{256} * 1024; // About a hundred levels.
    for (const PackListing& listing : store.installed(found.problems)) {
        if (listing.bytes > bytesLeft) {
            found.unread.push_back(listing);
            continue;
        }
        bytesLeft -= listing.bytes;
        try {
            found.read.push_back(store.read(listing));
        } catch (const Refusal& refusal) {
            found.problems.push_back(problemOfFile(listing.path, refusal));
        }
    }
    return found;
}

std::vector<SharedPack> readBuiltIn(const PackStore& store, PackEntry::Kind kind)
{
    std::vector<SharedPack> packs;
    for (const PackListing& listing : store.builtIn(kind))
        packs.push_back(store.read(listing));
    return packs;
}

std::optional<LevelRef> levelIn(const SharedPack& pack, const LevelKey& played)
{
    for (LevelRef level{pack}; level.index < pack->pack.levels.size(); ++level.index) {
        if (level->key.admits(played))
            return level;
    }
    return std::nullopt;
}

/// Parsing a large pack takes long, so this parses only those whose text may have the level's name.
std::optional<LevelRef> searchAll(const PackStore& store, const LevelKey& played, const std::string& name)
{
    static const QRegularExpression notAPlainWord(QStringLiteral("[^A-Za-z0-9]+"));
    const QStringList words = QString::fromStdString(name).split(notAPlainWord);
    Problems toldElsewhere;
    for (const PackListing& listing : store.all(toldElsewhere)) {
        if (listing.kind == PackEntry::Kind::Modes)
            continue;
        try {
            const std::string text = readFile(listing.path, maxPackBytes);
            const auto isInText
                = [&](const QString& word) { return text.find(word.toStdString()) != std::string::npos; };
            if (!std::ranges::all_of(words, isInText))
                continue;
            if (std::optional<LevelRef> level = levelIn(store.read(listing), played))
                return level;
        } catch (const Refusal&) {
            continue; // The user hears of a broken pack on choosing it.
        }
    }
    return std::nullopt;
}

} // namespace

void PackCache::prepareCampaignOf(const GameDefinition& game)
{
    m_prepared[&game]
        = QtConcurrent::run(workPool(), [store = m_packStore, &game] { return store.campaignOf(game); });
}

SharedPack PackCache::campaignOf(const GameDefinition& game)
{
    if (!m_campaigns.contains(&game))
        m_campaigns[&game]
            = m_prepared.contains(&game) ? m_prepared[&game].result() : m_packStore.campaignOf(game);
    return m_campaigns[&game];
}

const std::vector<SharedPack>& PackCache::builtIn(PackEntry::Kind kind)
{
    const auto [known, isFirstCall] = m_builtIn.try_emplace(kind);
    if (isFirstCall)
        QTimer::singleShot(static_cast<int>(m_startUp.remainingTime()), this,
                           [this, kind] { startReading(kind); });
    return known->second;
}

void PackCache::startReading(PackEntry::Kind kind)
{
    whenDone(
        QtConcurrent::run(workPool(), readBuiltIn, m_packStore, kind), this,
        [this, kind](const std::vector<SharedPack>& packs) {
            m_builtIn[kind] = packs;
            emit changed();
        },
        std::bind_front(&PackCache::trouble, this));
}

std::vector<SharedPack> PackCache::ofGame(const GameDefinition& game)
{
    std::vector<SharedPack> packs{campaignOf(game)};
    std::erase(packs, nullptr);
    std::ranges::copy_if(builtIn(PackEntry::Kind::Puzzles), std::back_inserter(packs),
                         [&](const SharedPack& book) { return book->pack.levels.front().game == &game; });
    return packs;
}

std::optional<LevelRef> PackCache::standardMode(const LevelKey& played)
{
    for (const SharedPack& pack : builtIn(PackEntry::Kind::Modes)) {
        if (std::optional<LevelRef> level = levelIn(pack, played))
            return level;
    }
    return std::nullopt;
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
    if (std::exchange(m_hasBegun, true))
        return;
    ++m_jobs;
    whenDone(
        QtConcurrent::run(workPool(), readSmallPacks, m_packStore), this,
        [this](const FirstReading& found) {
            const std::vector<SharedPack> addedMeanwhile = m_installed;
            m_unread = found.unread;
            for (const std::vector<SharedPack>& packs : {found.read, addedMeanwhile})
                std::ranges::for_each(packs, std::bind_front(&PackCache::insert, this));
            finishJob(found.problems);
        },
        std::bind_front(&PackCache::finishJob, this));
}

void PackCache::readAtLeastOne()
{
    readInstalled();
    if (m_jobs == 0 && m_installed.empty() && !m_unread.empty())
        read(m_unread.front());
}

void PackCache::read(const PackListing& listing, const std::function<void(const SharedPack&)>& done)
{
    ++m_jobs;
    whenDone(
        QtConcurrent::run(workPool(), &PackStore::read, m_packStore, listing), this,
        [this, done](const SharedPack& pack) {
            insert(pack);
            finishJob({});
            if (done)
                done(pack);
        },
        [this, path = listing.path](const Problems& problems) {
            forget(path);
            finishJob({problemOfFile(path, Refusal(problems))});
        });
}

void PackCache::finishJob(const Problems& problems)
{
    --m_jobs;
    emit changed();
    if (!problems.empty())
        emit trouble(problems);
}

void PackCache::forget(const QString& path)
{
    std::erase_if(m_installed, [&](const SharedPack& pack) { return pack->path == path; });
    std::erase_if(m_unread, [&](const PackListing& listing) { return listing.path == path; });
}

void PackCache::insert(const SharedPack& pack)
{
    const auto order
        = [](const SharedPack& one) { return std::pair(comparableName(one->title()), -one->pack.date); };
    forget(pack->path);
    m_installed.insert(std::ranges::upper_bound(m_installed, order(pack), {}, order), pack);
}

void PackCache::add(const SharedPack& pack)
{
    insert(pack);
    emit changed();
}

void PackCache::remove(const SharedPack& pack)
{
    m_packStore.remove(*pack);
    forget(QString(pack->path)); // A copy, since the pack may go with its entry.
    emit changed();
}

void PackCache::findLevel(const MatchPlan& plan, QObject* receiver,
                          const std::function<void(const LevelRef&)>& found)
{
    const LevelKey played = LevelKey::of(plan);
    std::vector<SharedPack> packs{campaignOf(*plan.setup.game), daily()};
    std::erase(packs, nullptr);
    packs.insert(packs.end(), m_installed.begin(), m_installed.end());
    for (const SharedPack& pack : packs) {
        if (const std::optional<LevelRef> level = levelIn(pack, played)) {
            found(*level);
            return;
        }
    }
    whenDone(
        QtConcurrent::run(workPool(), searchAll, m_packStore, played, plan.presetName), receiver,
        [this, found](const std::optional<LevelRef>& level) {
            if (!level)
                return;
            if (!level->owner->isBuiltIn())
                add(level->owner);
            found(*level);
        },
        std::bind_front(&PackCache::trouble, this));
}

} // namespace quarters

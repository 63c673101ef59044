// The packs that pages show. A campaign is read when it is first wanted. All others are read on another
// thread: the built-in ones by kind, a few small installed ones at once, and any other when the user asks.
#pragma once

#include "app/store/packs/PackStore.h"

#include <QDate>
#include <QDeadlineTimer>
#include <QFuture>
#include <QObject>

#include <map>

namespace quarters {

class PackCache : public QObject {
    Q_OBJECT

public:
    explicit PackCache(GameList games) : m_packStore(std::move(games)) {}

    const PackStore& packStore() const { return m_packStore; }

    /// Starts to read it on another thread, for when it is about to be wanted.
    void prepareCampaignOf(const GameDefinition& game);
    /// Null for a game that has none.
    SharedPack campaignOf(const GameDefinition& game);
    /// The built-in packs of that kind. The first call gives none, and changed() tells when they have been
    /// read.
    const std::vector<SharedPack>& builtIn(PackEntry::Kind kind);
    /// The game's campaign and its puzzle book, as far as it has them and they have been read.
    std::vector<SharedPack> ofGame(const GameDefinition& game);
    /// The level that sets the medals of a standard mode, once those have been read.
    std::optional<LevelRef> standardMode(const LevelKey& played);
    /// Today's. Null if a game that it needs is not on offer.
    SharedPack daily();
    /// The installed packs that have been read, by title.
    const std::vector<SharedPack>& installed() const { return m_installed; }
    /// The other installed packs.
    const PackListings& unread() const { return m_unread; }
    bool hasReadInstalled() const { return m_hasBegun && m_jobs == 0; }
    /// Lists the installed packs and reads the small ones. Only the first call does anything.
    void readInstalled();
    /// The same, and if all of them are large it reads the newest.
    void readAtLeastOne();
    /// Gives that installed pack as soon as it has been read.
    void read(const PackListing& listing, const std::function<void(const SharedPack&)>& done = {});

    /// Takes a pack that has just been installed, in the place of any that had its path.
    void add(const SharedPack& pack);
    /// As in the store. Throws a Refusal.
    void remove(const SharedPack& pack);

    /// Calls `found` if the plan is that of a pack's level: at once if that pack has been read, and otherwise
    /// when it has, unless the receiver is gone by then.
    void findLevel(const MatchPlan& plan, QObject* receiver,
                   const std::function<void(const LevelRef&)>& found);

signals:
    void changed();
    void trouble(const quarters::Problems& problems);
    /// Any page may emit this, to let the user choose among all installed packs.
    void choiceWanted();

private:
    void startReading(PackEntry::Kind kind);
    void insert(const SharedPack& pack);
    void forget(const QString& path);
    void finishJob(const Problems& problems);

    PackStore m_packStore;
    std::map<const GameDefinition*, QFuture<SharedPack>> m_prepared;
    std::map<const GameDefinition*, SharedPack> m_campaigns;
    /// Until then, reading what is not in sight would take a core from the first picture.
    QDeadlineTimer m_startUp{std::chrono::milliseconds(200)};
    std::map<PackEntry::Kind, std::vector<SharedPack>> m_builtIn;
    std::map<QDate, SharedPack> m_days;
    std::vector<SharedPack> m_installed;
    PackListings m_unread;
    bool m_hasBegun = false;
    int m_jobs = 0;
};

} // namespace quarters

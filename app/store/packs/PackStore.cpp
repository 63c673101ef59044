#include "app/store/packs/PackStore.h"

#include "app/store/files/Files.h"
#include "app/store/files/Paths.h"
#include "gamecore/base/Words.h"

#include <QFileInfo>

namespace quarters {

namespace {

/// It holds at most one pack for each game, which is named after the game's id.
struct BuiltInFolder {
    PackEntry::Kind kind;
    const char* path;
};

constexpr std::array builtInFolders{BuiltInFolder{PackEntry::Kind::Campaign, ":/packs/campaigns/"},
                                    BuiltInFolder{PackEntry::Kind::Puzzles, ":/packs/puzzles/"},
                                    BuiltInFolder{PackEntry::Kind::FirstCampaign, ":/packs/first/"},
                                    BuiltInFolder{PackEntry::Kind::Modes, ":/packs/modes/"}};

EditionChange compareEditions(SharedPack installed, const Pack& arrival)
{
    const Pack& held = installed->pack;
    const auto isLost = [&](const PackLevel& level) {
        return std::ranges::find(arrival.levels, level.key, &PackLevel::key) == arrival.levels.end();
    };
    const auto isSameLevel = [](const PackLevel& a, const PackLevel& b) {
        return a.key == b.key && a.result == b.result && a.preset.name == b.preset.name
            && a.preset.description == b.preset.description && a.preset.briefing == b.preset.briefing
            && a.preset.author == b.preset.author;
    };
    return {.installed = std::move(installed),
            .levelsLost = static_cast<int>(std::ranges::count_if(held.levels, isLost)),
            .isOlder = arrival.date < held.date,
            .isSame = held.name == arrival.name && held.author == arrival.author
                && (arrival.id.empty() || arrival.id == held.id)
                && std::ranges::equal(held.levels, arrival.levels, isSameLevel)};
}

SharedPack writtenTo(const QString& path, Pack pack)
{
    writeFileAtomically(path, writePack(pack));
    return std::make_shared<const PackEntry>(PackEntry{std::move(pack), path});
}

} // namespace

PackStore::PackStore(GameList games, QString folder) : m_games(std::move(games)), m_folder(std::move(folder))
{
}

PackStore::PackStore(GameList games) : PackStore(std::move(games), dataFolder() + QStringLiteral("/packs")) {}

std::optional<PackListing> PackStore::listingOf(PackEntry::Kind kind, const GameDefinition& game) const
{
    const auto folder = std::ranges::find(builtInFolders, kind, &BuiltInFolder::kind);
    const QString path = QString::fromStdString(folder->path + game.id + std::string(packExtension));
    if (!QFileInfo::exists(path))
        return std::nullopt;
    return PackListing::of(path, m_games, kind);
}

PackListings PackStore::builtIn(PackEntry::Kind kind) const
{
    PackListings listings;
    for (const GameDefinition* game : m_games) {
        if (std::optional<PackListing> listing = listingOf(kind, *game))
            listings.push_back(std::move(*listing));
    }
    return listings;
}

SharedPack PackStore::campaignOf(const GameDefinition& game) const
{
    const std::optional<PackListing> listing = listingOf(PackEntry::Kind::Campaign, game);
    return listing ? read(*listing) : nullptr;
}

PackListings PackStore::all(Problems& problems) const
{
    PackListings listings;
    for (const BuiltInFolder& folder : builtInFolders)
        std::ranges::move(builtIn(folder.kind), std::back_inserter(listings));
    PackListings own = installed(problems);
    std::ranges::sort(own, {}, &PackListing::path);
    std::ranges::move(own, std::back_inserter(listings));
    return listings;
}

SharedPack PackStore::read(const PackListing& listing) const
{
    Pack pack = readPack(readFile(listing.path, maxPackBytes), m_games);
    // A file that was put into the folder by hand may lack the results of its proofs.
    if (pack.levels.empty()
        || !std::ranges::all_of(pack.levels, &std::optional<Win>::has_value, &PackLevel::result))
        pack = PackChecker(m_games).proved(std::move(pack));
    return std::make_shared<const PackEntry>(PackEntry{std::move(pack), listing.path, listing.kind});
}

Problems PackStore::readAll(const std::function<void(const PackEntry&)>& visit) const
{
    Problems problems;
    for (const PackListing& listing : all(problems)) {
        SharedPack entry;
        try {
            entry = read(listing);
        } catch (const Refusal& refusal) {
            problems.push_back(problemOfFile(listing.path, refusal));
            continue;
        }
        visit(*entry);
    }
    return problems;
}

Pack PackStore::find(const QString& nameOrPath) const
{
    QString path = nameOrPath;
    if (const QFileInfo file(nameOrPath); !file.exists() || file.isDir()) {
        const std::string name = nameOrPath.toStdString();
        Problems unread; // A broken file has no title to match.
        std::vector<std::string> titles;
        std::vector<std::string> matches;
        for (const PackListing& listing : all(unread)) {
            const QString title = shownPresetName(listing.heading.name);
            titles.push_back(title.toStdString());
            if (comparableName(title) == comparableName(shownPresetName(name))) {
                path = listing.path;
                matches.push_back(shownPath(path).english());
            }
        }
        if (matches.size() > 1)
            throw Refusal(phrase("Packs", "There are %1 packs called \"%2\". Name one by its file: %3")
                              .arg(std::ssize(matches))
                              .arg(excerpt(name))
                              .arg(joined(matches)));
        if (matches.empty() && !isShareCode(nameOrPath))
            throw Refusal(phrase("Packs", "There is no pack or file \"%1\". %2")
                              .arg(excerpt(name))
                              .arg(suggestionFor(name, titles)));
    }
    return readPack(readShared(path, maxPackBytes), m_games);
}

std::optional<EditionChange> PackStore::changeBy(const Pack& arrival) const
{
    const auto distance = [](const EditionChange& change) {
        return std::tuple(!change.isSame, change.needsConsent(), -change.installed->pack.date,
                          change.levelsLost);
    };
    std::optional<EditionChange> nearest;
    Problems unread; // A file that cannot be read is never replaced.
    for (const PackListing& listing : installed(unread)) {
        if (!mayBeSamePack(listing.heading, arrival))
            continue;
        try {
            const EditionChange change = compareEditions(read(listing), arrival);
            // Without ids, only a level in common tells an edition from a namesake.
            const bool isEdition = (!arrival.id.empty() && arrival.id == listing.heading.id)
                || change.levelsLost < std::ssize(change.installed->pack.levels);
            if (isEdition && (!nearest || distance(change) < distance(*nearest)))
                nearest = change;
        } catch (const Refusal&) {
            continue;
        }
    }
    return nearest;
}

SharedPack PackStore::install(Pack pack) const
{
    const QString path = newPackPath(m_folder, pack);
    return writtenTo(path, std::move(pack));
}

SharedPack PackStore::replace(const PackEntry& installed, Pack pack) const
{
    if (pack.id.empty())
        pack.id = installed.pack.id;
    results().carryOver(installed.pack, pack);
    copyFile(installed.path, newPackPath(deletedFolder(), installed.pack));
    return writtenTo(installed.path, std::move(pack));
}

void PackStore::remove(const PackEntry& entry) const
{
    if (QFileInfo::exists(entry.path))
        moveFile(entry.path, newPackPath(deletedFolder(), entry.pack));
}

SharedPack PackStore::restore(const PackListing& listing) const
{
    PackEntry entry = *read(listing);
    entry.path = newPackPath(m_folder, entry.pack);
    moveFile(listing.path, entry.path);
    return std::make_shared<const PackEntry>(std::move(entry));
}

} // namespace quarters

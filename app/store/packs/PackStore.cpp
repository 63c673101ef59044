#include "app/store/packs/PackStore.h"

#include "app/store/files/Files.h"
#include "app/store/files/Paths.h"
#include "app/store/packs/PackCheck.h"
#include "app/store/presets/PresetReader.h"
#include "gamecore/base/Words.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace quarters {

namespace {

QString comparable(const std::string& name)
{
    return comparableName(shownPresetName(name));
}

/// Not our own hash, for which a stranger could find a name that takes the place of another's file.
QString shortDigest(const QByteArray& bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).left(8).toHex());
}

/// Only letters, digits and hyphens, so no title can lead out of the folder.
QString stemFor(const Pack& pack)
{
    const QString title = comparable(pack.name);
    return fileNameFor(title) + u'-' + shortDigest((title + u'\n' + comparable(pack.author)).toUtf8());
}

} // namespace

bool isSamePack(const Pack& a, const Pack& b)
{
    return stemFor(a) == stemFor(b);
}

void readEach(const QString& folder, std::string_view ending, Problems& problems,
              const std::function<void(const QString& path)>& read)
{
    const auto attempt = [&](const QString& path, const auto& action) {
        try {
            action();
        } catch (const Refusal& refusal) {
            problems.push_back(problemOfFile(path, refusal));
        }
    };
    attempt(folder, [&] {
        for (const PresetFile& file : filesIn(folder, QString::fromUtf8(ending)))
            attempt(file.path, [&] { read(file.path); });
    });
}

PackStore::PackStore(GameList games, QString folder) : m_games(std::move(games)), m_folder(std::move(folder))
{
}

PackStore::PackStore(GameList games) : PackStore(std::move(games), dataFolder() + QStringLiteral("/packs")) {}

/// A file that was put into the folder by hand may lack the results, and is then checked.
SharedPack PackStore::load(const QString& path, PackEntry::Kind kind) const
{
    Pack pack = readPack(readFile(path, maxPackBytes), m_games);
    if (pack.levels.empty()
        || !std::ranges::all_of(pack.levels, &std::optional<Win>::has_value, &PackLevel::result))
        pack = PackChecker(m_games).proved(std::move(pack));
    return std::make_shared<const PackEntry>(PackEntry{std::move(pack), path, kind});
}

SharedPack PackStore::campaignOf(const GameDefinition& game) const
{
    const QString path = QString::fromStdString(":/packs/" + game.id + std::string(packExtension));
    return QFileInfo::exists(path) ? load(path, PackEntry::Kind::Campaign) : nullptr;
}

InstalledPacks PackStore::installed() const
{
    InstalledPacks found;
    readEach(m_folder, packExtension, found.problems,
             [&](const QString& path) { found.packs.push_back(load(path, PackEntry::Kind::Installed)); });
    return found;
}

InstalledPacks PackStore::all() const
{
    InstalledPacks found = installed();
    auto next = found.packs.begin();
    for (const GameDefinition* game : m_games) {
        if (SharedPack campaign = campaignOf(*game))
            next = found.packs.insert(next, std::move(campaign)) + 1;
    }
    return found;
}

Pack PackStore::find(const QString& nameOrPath) const
{
    if (const QFileInfo file(nameOrPath); !file.exists() || file.isDir()) {
        std::vector<std::string> names;
        for (const SharedPack& entry : all().packs) {
            if (comparable(entry->pack.name) == comparable(nameOrPath.toStdString()))
                return entry->pack;
            names.push_back(entry->title().toStdString());
        }
        if (const std::string name = nameOrPath.toStdString(); !isShareCode(nameOrPath)) {
            throw Refusal(phrase("Packs", "There is no pack or file \"%1\". %2")
                              .arg(excerpt(name))
                              .arg(suggestionFor(name, names)));
        }
    }
    return readPack(readShared(nameOrPath, maxPackBytes), m_games);
}

QString PackStore::pathOf(const Pack& pack) const
{
    return m_folder + u'/' + stemFor(pack) + QString::fromUtf8(packExtension);
}

SharedPack PackStore::install(Pack pack) const
{
    const QString path = pathOf(pack);
    ensureFolder(m_folder);
    writeFileAtomically(path, writePack(pack));
    return std::make_shared<const PackEntry>(PackEntry{std::move(pack), path});
}

PackStore::Namesake PackStore::namesakeOf(const Pack& pack) const
try {
    const Pack held = readPack(readFile(pathOf(pack), maxPackBytes), m_games);
    const auto common
        = std::ranges::find_first_of(held.levels, pack.levels, [](const PackLevel& a, const PackLevel& b) {
              return a.key == b.key || a.preset.name == b.preset.name;
          });
    return common != held.levels.end() ? Namesake::Copy : Namesake::Unrelated;
} catch (const Refusal&) {
    return QFileInfo::exists(pathOf(pack)) ? Namesake::Unrelated : Namesake::None;
}

void PackStore::remove(const PackEntry& entry)
{
    removeFile(entry.path);
}

QString PackStore::resultsFolder(const Pack& pack) const
{
    return m_folder + QStringLiteral("/results/") + stemFor(pack);
}

void PackStore::keep(const PackResults& results) const
{
    const QString folder = resultsFolder({results.pack, results.author});
    const std::string text = writeResults(results);
    ensureFolder(folder);
    writeFileAtomically(folder + u'/' + shortDigest(QByteArray::fromStdString(text))
                            + QString::fromUtf8(resultsExtension),
                        text);
}

std::vector<StoredResults> PackStore::resultsFor(const Pack& pack, Problems& problems) const
{
    std::vector<StoredResults> found;
    readEach(resultsFolder(pack), resultsExtension, problems, [&](const QString& path) {
        found.push_back({readResults(readFile(path, maxPackBytes)), path});
    });
    return found;
}

void PackStore::forgetResults(const Pack& pack, const QString& player) const
{
    Problems unread; // Nobody knows whose those are.
    for (const auto& [results, path] : resultsFor(pack, unread)) {
        if (comparable(results.player) == comparableName(player))
            removeFile(path);
    }
}

} // namespace quarters

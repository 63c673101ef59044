#include "app/store/packs/PackListing.h"

#include "app/formats/PackFormat.h"
#include "app/store/files/Files.h"
#include "app/store/files/Paths.h"
#include "app/store/presets/PresetReader.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace quarters {

PackListing PackListing::of(const QString& path, const GameList& games, PackEntry::Kind kind)
{
    constexpr qint64 headingBytes = 2048;
    QFile file(path);
    std::optional<Pack> heading;
    if (file.open(QIODevice::ReadOnly))
        heading = readPackHeading(file.read(headingBytes).toStdString());
    if (!heading) { // Another program wrote the file, or it is broken and this gives the cause.
        heading = readPack(readFile(path, maxPackBytes), games);
        heading->levels.clear();
    }
    return {std::move(*heading), path, kind, file.size(), QFileInfo(path).lastModified()};
}

PackListings listPacks(const QString& folder, const GameList& games, Problems& problems)
{
    PackListings listings;
    readEach(folder, packExtension, problems,
             [&](const QString& path) { listings.push_back(PackListing::of(path, games)); });
    std::ranges::stable_sort(listings, std::greater(), &PackListing::changed);
    return listings;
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

QString stemFor(const Pack& pack)
{
    const QString title = comparableName(shownPresetName(pack.name));
    const QString author = comparableName(shownPresetName(pack.author));
    return fileNameFor(title) + u'-' + shortDigest((title + u'\n' + author).toStdString());
}

QString newPackPath(const QString& folder, const Pack& pack)
{
    ensureFolder(folder);
    return unusedPath(folder + u'/' + stemFor(pack), QString::fromUtf8(packExtension));
}

QString shortDigest(std::string_view bytes)
{
    return QString::fromLatin1(
        QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Sha256).left(8).toHex());
}

bool mayBeSamePack(const Pack& a, const Pack& b)
{
    return a.id.empty() || b.id.empty() ? stemFor(a) == stemFor(b) : a.id == b.id;
}

} // namespace quarters

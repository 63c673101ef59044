#include "app/store/presets/PresetReader.h"

#include "app/formats/PresetFormat.h"
#include "app/store/files/Files.h"
#include "editor/shared/text/Translated.h"
#include "gamecore/base/Words.h"

#include <QDir>
#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <functional>
#include <optional>
#include <utility>

namespace quarters {

namespace {

constexpr QLatin1StringView builtInFolder(":/presets/");

QString stemOf(const QString& path)
{
    return QFileInfo(path).completeBaseName();
}

/// Visits the folder's files. If the folder cannot be read, it adds one entry that says why.
void forEachPresetFile(const GameDefinition& game, const QString& folder, PresetEntries& entries,
                       const std::function<void(const PresetFile&)>& visit)
{
    try {
        std::ranges::for_each(presetFilesIn(folder), visit);
    } catch (const Refusal& refusal) {
        entries.push_back(
            {.preset = {.game = game.id}, .path = folder, .problems = refusal.problems(), .isFolder = true});
    }
}

/// A quick test that spares parsing the file. The preset's name is in its text or is the file's name, but a
/// JSON escape may hide any letter of it.
bool mayMention(const PresetFile& file, const QStringList& words)
{
    QString text;
    try {
        text = QString::fromStdString(readFile(file.path, maxPresetBytes));
    } catch (const Refusal&) {
        return true;
    }
    text = (text + stemOf(file.path)).toCaseFolded().normalized(QString::NormalizationForm_C);
    return text.contains(u"\\u")
        || std::ranges::all_of(words, [&](const QString& word) { return text.contains(word); });
}

std::optional<PresetEntry> entryCalled(const PresetEntries& entries, const QString& name)
{
    const auto found
        = std::ranges::find_if(entries, [&](const PresetEntry& entry) { return entry.isCalled(name); });
    return found != entries.end() ? std::optional(*found) : std::nullopt;
}

Text noSuchPreset(const std::string& name, const PresetEntries& entries)
{
    constexpr std::size_t mostNamed = 20;
    std::vector<std::string> names;
    for (const PresetEntry& entry : entries)
        names.push_back(shownPresetName(entry.preset.name).toStdString());
    if (names.size() > mostNamed && !nearestWord(name, names))
        names.resize(mostNamed);
    return phrase("Files", "There is no preset or file \"%1\". %2").arg(name).arg(suggestionFor(name, names));
}

} // namespace

PresetReader::PresetReader(GameList games, QString userFolder)
    : m_games(std::move(games))
    , m_userFolder(std::move(userFolder))
{
}

PresetReader::PresetReader(GameList games)
    : PresetReader(std::move(games), dataFolder() + QStringLiteral("/presets"))
{
}

QString PresetReader::folderOf(const GameDefinition& game) const
{
    return m_userFolder + u'/' + QString::fromStdString(game.id);
}

bool PresetReader::isInFolderOf(const GameDefinition& game, const QString& path) const
{
    return path == folderOf(game) + u'/' + QFileInfo(path).fileName();
}

PresetEntries PresetReader::builtIn(const GameDefinition& game) const
{
    PresetEntries entries;
    const QDir folder(builtInFolder + QString::fromStdString(game.id));
    for (const QFileInfo& file : folder.entryInfoList(QDir::Files, QDir::Name | QDir::IgnoreCase))
        entries.push_back(entryAt(game, file.filePath()));
    const RuleValues defaults = game.rules.defaults();
    std::ranges::stable_partition(entries,
                                  [&](const PresetEntry& entry) { return entry.preset.rules == defaults; });
    if (entries.empty())
        entries.push_back(
            {.preset = {game.id, game.title.english(), {}, defaults}, .format = game.format(defaults)});
    return entries;
}

PresetEntries PresetReader::relist(const GameDefinition& game, const PresetEntries& earlier,
                                   const std::atomic<bool>& cancelled) const
{
    QHash<QString, const PresetEntry*> known;
    for (const PresetEntry& entry : earlier) {
        if (entry.problems.empty())
            known.insert(entry.path, &entry);
    }
    PresetEntries entries;
    std::ranges::copy_if(earlier, std::back_inserter(entries), &PresetEntry::builtIn);
    if (entries.empty())
        entries = builtIn(game);
    forEachPresetFile(game, folderOf(game), entries, [&](const PresetFile& file) {
        if (!cancelled)
            entries.push_back(entryOf(game, file, known.value(file.path)));
    });
    return entries;
}

PresetEntries PresetReader::listFolder(const GameDefinition& game, const QString& folder) const
{
    PresetEntries entries;
    forEachPresetFile(game, folder, entries,
                      [&](const PresetFile& file) { entries.push_back(entryOf(game, file)); });
    return entries;
}

PresetEntries PresetReader::listMentioning(const GameDefinition& game, const QString& words) const
{
    static const QRegularExpression neverEscaped(QStringLiteral(R"([^\s"\\/]+)"));
    QStringList parts;
    for (const auto& match : neverEscaped.globalMatch(comparableName(words)))
        parts << match.captured();

    PresetEntries entries = builtIn(game);
    forEachPresetFile(game, folderOf(game), entries, [&](const PresetFile& file) {
        if (mayMention(file, parts))
            entries.push_back(entryOf(game, file));
    });
    return entries;
}

PresetEntry PresetReader::load(const QString& path) const
{
    return parse(readShared(path, maxPresetBytes), isShareCode(path) ? QString() : path);
}

PresetEntry PresetReader::parse(std::string_view text, const QString& path) const
{
    PresetEntry entry = parseInProgress(text, path);
    refuseIfAny(entry.problems);
    return entry;
}

PresetEntry PresetReader::parseInProgress(std::string_view text, const QString& path) const
{
    PresetInProgress read = readPresetInProgress(text, m_games);
    PresetEntry entry{.preset = std::move(read.preset),
                      .path = path,
                      .builtIn = path.startsWith(builtInFolder),
                      .problems = read.problems,
                      .digest = digestOf(text),
                      .isUnfinished = !read.problems.empty(),
                      .notes = std::move(read.notes)};
    if (shownPresetName(entry.preset.name).isEmpty())
        entry.preset.name = onOneLine(stemOf(path).toStdString());
    entry.format = findGame(m_games, entry.preset.game).format(entry.preset.rules);
    return entry;
}

PresetEntry PresetReader::entryAt(const GameDefinition& game, const QString& path) const
{
    return entryOf(game, {path});
}

PresetEntry PresetReader::entryOf(const GameDefinition& game, const PresetFile& file,
                                  const PresetEntry* earlier) const
{
    std::string digest;
    try {
        if (!file.hasUtf8Name)
            throw Refusal(phrase("Files", "The name of the file is not UTF-8. Rename it."));
        const FileStamp stamp = FileStamp::of(file.path);
        if (earlier != nullptr && earlier->stamp.provesUnchanged(stamp))
            return *earlier;
        const std::string text = readShared(file.path, maxPresetBytes);
        digest = digestOf(text);
        PresetEntry entry
            = earlier != nullptr && earlier->digest == digest ? *earlier : parseInProgress(text, file.path);
        if (entry.preset.game != game.id) {
            throw Refusal({{"game",
                            phrase("Files", "This preset is for %1, not %2.")
                                .arg(findGame(m_games, entry.preset.game).title)
                                .arg(game.title)}});
        }
        entry.stamp = stamp;
        return entry;
    } catch (const Refusal& refusal) {
        return {.preset = {.game = game.id, .name = stemOf(file.path).toStdString()},
                .path = file.path,
                .problems = refusal.problems(),
                .digest = digest};
    }
}

PresetEntry PresetReader::find(const GameDefinition& game, const QString& nameOrPath) const
{
    PresetEntry entry = search(game, nameOrPath);
    if (entry.isUnfinished && isInFolderOf(game, entry.path))
        entry.problems.insert(
            entry.problems.begin(),
            {.message = phrase("Files", "This preset is unfinished and cannot be played yet.")});
    refuseIfAny(entry.problems);
    return entry;
}

/// Looks in the cheapest places first, so that a large collection is read only if the name is in none of
/// them.
PresetEntry PresetReader::search(const GameDefinition& game, const QString& name) const
{
    PresetEntries likely = builtIn(game);
    if (name.trimmed().isEmpty())
        return likely.front();
    if (isShareCode(name) && !entryCalled(listMentioning(game, name), name)) {
        PresetEntry shared = entryAt(game, name);
        shared.path.clear();
        return shared;
    }
    if (const QString path = folderOf(game) + u'/' + fileNameFor(name) + QStringLiteral(".json");
        QFileInfo(path).isFile())
        likely.push_back(entryAt(game, path));
    if (auto named = entryCalled(likely, name); named && named->problems.empty())
        return std::move(*named);
    std::optional<PresetEntry> file;
    if (QFileInfo::exists(name))
        file = entryAt(game, name);
    if (file && file->problems.empty())
        return std::move(*file);

    const PresetEntries entries = listMentioning(game, name);
    if (auto named = entryCalled(entries, name))
        return std::move(*named);
    for (const PresetEntry& entry : entries) {
        if (!entry.isFolder && comparableName(stemOf(entry.path)) == comparableName(name))
            return entry;
    }
    if (file)
        return std::move(*file);
    if (entries.back().isFolder)
        return entries.back();
    throw Refusal(noSuchPreset(name.toStdString(), list(game)));
}

QString fileNameFor(const QString& presetName)
{
    constexpr int maxLetters = 48; // Of up to four bytes each, where a file name may have 255.
    static const QRegularExpression word(QStringLiteral(R"([\p{L}\p{M}\p{N}]+)"));
    static const QRegularExpression windowsDevice(QStringLiteral(R"(^(con|prn|aux|nul|(com|lpt)\p{N})$)"));

    QStringList words;
    for (const auto& match : word.globalMatch(presetName.toLower().normalized(QString::NormalizationForm_C)))
        words << match.captured();
    const std::u32string letters = words.join(u'-').toStdU32String().substr(0, maxLetters);
    const QString name = QString::fromStdU32String(letters);
    if (name.isEmpty())
        return QStringLiteral("preset");
    return name.contains(windowsDevice) ? name + QStringLiteral("-preset") : name;
}

} // namespace quarters

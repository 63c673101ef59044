#include "app/store/presets/PresetLibrary.h"

#include "app/formats/PresetFormat.h"
#include "app/store/files/Files.h"
#include "app/store/text/Names.h"
#include "editor/text/Translated.h"
#include "gamecore/base/Words.h"

#include <QDir>

#include <algorithm>
#include <utility>

namespace quarters {

namespace {

constexpr QLatin1StringView builtInFolder(":/presets/");

QString inUsersLanguage(const std::string& words, bool builtIn)
{
    return builtIn ? translatedPresetWords(words) : QString::fromStdString(words);
}

} // namespace

QString PresetEntry::title() const
{
    return inUsersLanguage(preset.name, builtIn);
}

QString PresetEntry::description() const
{
    return inUsersLanguage(preset.description, builtIn);
}

bool PresetEntry::isCalled(const QString& name) const
{
    const auto plain = [](const QString& words) {
        return words.trimmed().toCaseFolded().normalized(QString::NormalizationForm_C);
    };
    return plain(name) == plain(QString::fromStdString(preset.name)) || plain(name) == plain(title());
}

PresetLibrary::PresetLibrary(GameList games, QString userFolder)
    : m_games(std::move(games))
    , m_userFolder(std::move(userFolder))
{
}

PresetLibrary::PresetLibrary(GameList games)
    : PresetLibrary(std::move(games), dataFolder() + QStringLiteral("/presets"))
{
}

QString PresetLibrary::folderOf(const GameDefinition& game) const
{
    return m_userFolder + u'/' + QString::fromStdString(game.id);
}

std::vector<PresetEntry> PresetLibrary::list(const GameDefinition& game) const
{
    std::vector<PresetEntry> entries = listFolder(game, builtInFolder + QString::fromStdString(game.id));
    const RuleValues defaults = game.rules.defaults();
    std::ranges::stable_partition(entries,
                                  [&](const PresetEntry& entry) { return entry.preset.rules == defaults; });
    if (entries.empty())
        entries.push_back({.preset = {game.id, game.title.english(), {}, defaults}});
    std::ranges::move(listFolder(game, folderOf(game)), std::back_inserter(entries));
    return entries;
}

std::vector<PresetEntry> PresetLibrary::listFolder(const GameDefinition& game, const QString& folder) const
{
    std::vector<PresetEntry> entries;
    for (const QFileInfo& file :
         QDir(folder).entryInfoList({QStringLiteral("*.json")}, QDir::Files, QDir::Name | QDir::IgnoreCase)) {
        try {
            entries.push_back(loadFor(game, file.filePath()));
        } catch (const Refusal& refusal) {
            entries.push_back({.preset = {.game = game.id, .name = file.completeBaseName().toStdString()},
                               .path = file.filePath(),
                               .problems = refusal.problems()});
        }
    }
    return entries;
}

PresetEntry PresetLibrary::load(const QString& path) const
{
    PresetEntry entry{.preset = readPreset(readFile(path, maxPresetBytes), m_games),
                      .path = path,
                      .builtIn = path.startsWith(builtInFolder)};
    if (entry.preset.name.empty())
        entry.preset.name = QFileInfo(path).completeBaseName().toStdString();
    return entry;
}

PresetEntry PresetLibrary::loadFor(const GameDefinition& game, const QString& path) const
{
    PresetEntry entry = load(path);
    if (entry.preset.game != game.id) {
        throw Refusal({{"game",
                        phrase("Files", "This preset is for %1, not %2.")
                            .arg(findGame(m_games, entry.preset.game).title)
                            .arg(game.title)}});
    }
    return entry;
}

PresetEntry PresetLibrary::find(const GameDefinition& game, const QString& nameOrPath) const
{
    const QString wanted = nameOrPath.trimmed();
    const std::vector<PresetEntry> entries = list(game);
    auto found = std::ranges::find_if(
        entries, [&](const PresetEntry& entry) { return wanted.isEmpty() || entry.isCalled(wanted); });
    if (found == entries.end()) {
        found = std::ranges::find_if(entries, [&](const PresetEntry& entry) {
            return wanted.compare(QFileInfo(entry.path).completeBaseName(), Qt::CaseInsensitive) == 0;
        });
    }
    if (found != entries.end()) {
        refuseIfAny(found->problems);
        return *found;
    }
    if (QFileInfo::exists(nameOrPath))
        return loadFor(game, nameOrPath);
    std::vector<std::string> names(entries.size());
    std::ranges::transform(entries, names.begin(),
                           [](const PresetEntry& entry) { return entry.preset.name; });
    const std::string name = nameOrPath.toStdString();
    throw Refusal(
        phrase("Files", "There is no preset or file \"%1\". %2").arg(name).arg(suggestionFor(name, names)));
}

} // namespace quarters

#include "app/store/presets/PresetWriter.h"

#include "app/formats/PresetFormat.h"
#include "app/store/files/Files.h"
#include "editor/shared/text/Translated.h"
#include "gamecore/rules/Validation.h"

#include <QFileInfo>

#include <algorithm>

namespace quarters {

namespace {

/// Makes the folder, and gives a path in it that nothing has yet.
QString newPathIn(const QString& folder, const QString& presetName)
{
    ensureFolder(folder);
    return unusedPath(folder + u'/' + fileNameFor(presetName), QStringLiteral(".json"));
}

std::string storedText(const GameDefinition& game, const Preset& preset)
{
    std::string text = writePreset(preset, game);
    refuseIfLarger(text.size(), maxPresetBytes); // A larger file could not be read again.
    return text;
}

} // namespace

std::optional<PresetEntry> PresetWriter::named(const GameDefinition& game, const QString& name) const
{
    for (PresetEntry& entry : m_reader.listMentioning(game, name)) {
        if (entry.isCalled(name))
            return std::move(entry);
    }
    return std::nullopt;
}

QString PresetWriter::freeName(const GameDefinition& game, const QString& wanted) const
{
    const PresetEntries entries = m_reader.listMentioning(game, wanted);
    QString name = wanted.trimmed();
    const auto hasName = [&](const PresetEntry& entry) { return entry.isCalled(name); };
    for (int number = 2; std::ranges::any_of(entries, hasName); ++number)
        name = wanted.trimmed() + u' ' + QString::number(number);
    return name;
}

bool PresetWriter::isUsers(const GameDefinition& game, const PresetEntry& entry) const
{
    return m_reader.isInFolderOf(game, entry.path);
}

PresetEntry PresetWriter::add(const GameDefinition& game, Preset preset, IfTaken ifTaken) const
{
    const QString name = QString::fromStdString(preset.name).trimmed();
    const auto namesake = namesakeToReplace(game, name, ifTaken);
    preset.name = name.toStdString();
    PresetEntry entry
        = save(game, {.preset = std::move(preset), .path = newPathIn(m_reader.folderOf(game), name)});
    try {
        if (namesake)
            remove(game, *namesake);
    } catch (const Refusal&) {
        QFile::remove(entry.path); // Otherwise two presets would have one name.
        throw;
    }
    return entry;
}

std::optional<PresetEntry> PresetWriter::changedElsewhere(const GameDefinition& game,
                                                          const PresetEntry& entry) const
{
    if (!QFileInfo::exists(entry.path))
        return std::nullopt;
    PresetEntry now = m_reader.entryAt(game, entry.path);
    return now.canBeEdited() && now.digest == entry.digest ? std::nullopt : std::optional(std::move(now));
}

PresetEntry PresetWriter::save(const GameDefinition& game, const PresetEntry& entry, IfTaken ifChanged) const
{
    refuseUnlessUsers(game, entry);
    const std::string text = storedText(game, entry.preset);
    PresetEntry saved
        = m_reader.parseInProgress(text, entry.path); // What cannot be read back is not written.
    ensureFolder(m_reader.folderOf(game));
    if (const auto theirs = changedElsewhere(game, entry)) {
        if (ifChanged == IfTaken::Refuse)
            throw Refusal(phrase("Files", "\"%1\" has been changed elsewhere.").arg(literal(entry.title())));
        copyFile(entry.path, newPathIn(deletedFolder(game), theirs->title()));
    }
    writeFileAtomically(entry.path, text);
    return saved;
}

PresetEntry PresetWriter::rename(const GameDefinition& game, const PresetEntry& entry, const QString& name,
                                 IfTaken ifTaken) const
{
    const auto namesake = namesakeToReplace(game, name.trimmed(), ifTaken, entry.path);
    PresetEntry renamed = m_reader.entryAt(game, entry.path);
    if (!renamed.canBeEdited())
        throw Refusal(renamed.problems);
    renamed.preset.name = name.trimmed().toStdString();
    renamed = save(game, renamed);
    if (namesake)
        remove(game, *namesake);
    // The preset is renamed by now. If its file cannot follow, the old file name serves as well.
    if (QFileInfo(entry.path).completeBaseName() != fileNameFor(name)) {
        if (const QString path = newPathIn(m_reader.folderOf(game), name); QFile::rename(entry.path, path))
            renamed.path = path;
    }
    return renamed;
}

void PresetWriter::remove(const GameDefinition& game, const PresetEntry& entry) const
{
    refuseUnlessUsers(game, entry);
    moveFile(entry.path, newPathIn(deletedFolder(game), entry.title()));
}

PresetEntries PresetWriter::deleted(const GameDefinition& game) const
{
    return m_reader.listFolder(game, deletedFolder(game));
}

PresetEntry PresetWriter::restore(const GameDefinition& game, const PresetEntry& entry) const
{
    if (entry.isFolder)
        throw Refusal(entry.problems);
    const QString name = freeName(game, entry.name());
    const QString path = newPathIn(m_reader.folderOf(game), name);
    moveFile(entry.path, path);
    PresetEntry restored = m_reader.entryAt(game, path);
    if (name == entry.name() || !restored.canBeEdited())
        return restored;
    restored.preset.name = name.toStdString();
    return save(game, restored);
}

std::optional<PresetEntry> PresetWriter::namesakeToReplace(const GameDefinition& game, const QString& name,
                                                           IfTaken ifTaken, const QString& ownPath) const
{
    if (name.isEmpty())
        throw Refusal(phrase("Files", "A preset needs a name."));
    auto namesake = named(game, name);
    if (!namesake || namesake->path == ownPath)
        return std::nullopt;
    if (namesake->builtIn || ifTaken == IfTaken::Refuse)
        throw Refusal(
            phrase("Files", "There is already a preset called \"%1\".").arg(literal(namesake->title())));
    return namesake;
}

QString PresetWriter::deletedFolder(const GameDefinition& game) const
{
    return m_reader.folderOf(game) + QStringLiteral("/deleted");
}

void PresetWriter::refuseUnlessUsers(const GameDefinition& game, const PresetEntry& entry) const
{
    if (!isUsers(game, entry))
        throw Refusal(
            phrase("Files", "\"%1\" is read-only. Save a copy instead.").arg(literal(entry.title())));
}

void exportPreset(const GameDefinition& game, const Preset& preset, const QString& path)
{
    refuseIfAny(validate(game.rules, preset.rules));
    writeFileAtomically(path, storedText(game, preset));
}

} // namespace quarters

#include "app/features/editing/PresetSaver.h"

#include "app/shell/Shell.h"

#include <QFileInfo>

#include <algorithm>

namespace quarters {

PresetSaver::PresetSaver(Shell& shell, OpenPreset& open, PresetWriter& store)
    : m_shell(shell)
    , m_open(open)
    , m_store(store)
    , m_questions(&shell)
{
}

bool PresetSaver::settleEdits()
{
    if (!m_open.isModified())
        return true;
    const Questions::Answer answer = m_questions.saveEdits(m_open.entry().title());
    if (answer == Questions::Answer::No)
        m_open.open(m_open.game(), PresetEntry(m_open.entry()));
    return answer == Questions::Answer::No || (answer == Questions::Answer::Yes && save());
}

bool PresetSaver::storeForUse()
{
    const PresetEntry& entry = m_open.entry();
    if (m_store.isUsers(m_open.game(), entry))
        return settleEdits();
    return (!m_open.isModified() && !entry.isNew() && !entry.isOfPack) || saveAs();
}

bool PresetSaver::save()
{
    const GameDefinition& game = m_open.game();
    const PresetEntry& entry = m_open.entry();
    if (!m_store.isUsers(game, entry))
        return saveAs();
    if (const auto theirs = m_store.changedElsewhere(game, entry))
        return saveOver(*theirs);
    // A file that has gone is brought back, unless another has taken its name.
    if (!QFileInfo::exists(entry.path) && m_store.named(game, entry.name())) {
        const auto naming = settleClash(game, entry.name());
        return naming && addEdited(*naming);
    }
    return write(PresetWriter::IfTaken::Refuse);
}

bool PresetSaver::saveOver(const PresetEntry& theirs)
{
    switch (m_questions.changedElsewhere(m_open.entry().title(), theirs.canBeEdited())) {
    case Questions::Clash::Replace:
        return write(PresetWriter::IfTaken::Replace);
    case Questions::Clash::KeepBoth:
        return addEdited({m_store.freeName(m_open.game(), m_open.entry().name())});
    case Questions::Clash::Reload:
        reload(theirs);
        break; // The edits are not saved, so the command that asked must not go on. Undo still has them.
    case Questions::Clash::Cancel:
        break;
    }
    return false;
}

bool PresetSaver::write(PresetWriter::IfTaken ifChanged)
{
    return m_questions.attemptToSave([&] {
        PresetEntry entry = m_open.entry();
        entry.preset = m_open.edited();
        m_open.storedAs(m_store.save(m_open.game(), entry, ifChanged));
    });
}

bool PresetSaver::addEdited(const Naming& naming)
{
    return m_questions.attemptToSave([&] {
        replaceBorrowedDescription();
        Preset preset = m_open.edited();
        preset.name = naming.name.toStdString();
        m_open.storedAs(m_store.add(m_open.game(), std::move(preset), naming.ifTaken));
    });
}

void PresetSaver::reload(const PresetEntry& theirs)
{
    m_open.document().setAll(theirs.preset.rules, notesOf(theirs));
    m_open.storedAs(theirs);
    m_shell.notify(tr("Reloaded \"%1\". Undo brings your version back.").arg(theirs.title()));
}

bool PresetSaver::saveAs()
{
    const auto naming = askName(tr("Save as"), nameForCopy());
    return naming && addEdited(*naming);
}

void PresetSaver::duplicate()
{
    if (!settleEdits())
        return;
    m_questions.attemptToSave([this] {
        Preset copy = m_open.edited();
        copy.name = nameForCopy().toStdString();
        m_open.open(m_open.game(), m_store.add(m_open.game(), std::move(copy)));
    });
}

void PresetSaver::rename()
{
    const auto naming = askName(tr("Rename"), m_open.entry().name(), m_open.entry().path);
    if (!naming)
        return;
    m_questions.attemptToSave([&] {
        const PresetEntry opened = m_open.entry();
        const bool hasChanged = m_store.changedElsewhere(m_open.game(), opened).has_value();
        PresetEntry renamed = m_store.rename(m_open.game(), opened, naming->name, naming->ifTaken);
        if (hasChanged && !m_open.isModified()) {
            m_open.open(m_open.game(), renamed);
            return;
        }
        if (hasChanged) { // The edits still start from what was opened, so Save has to ask.
            const std::string name = renamed.preset.name;
            renamed.preset = opened.preset;
            renamed.preset.name = name;
            renamed.digest = opened.digest;
        }
        m_open.renamedTo(renamed);
    });
}

std::optional<PresetEntry> PresetSaver::keptCopyOf(const PresetEntry& file) const
{
    const GameDefinition& game = gameOf(file.preset);
    auto kept = m_store.named(game, file.name());
    const auto isAlike = [&](const Rule& rule) {
        return rule.isSame(kept->preset.rules.at(rule.key), file.preset.rules.at(rule.key));
    };
    if (kept && kept->canBeEdited() && notesOf(*kept) == notesOf(file)
        && std::ranges::all_of(game.rules.rules, isAlike))
        return kept;
    return std::nullopt;
}

std::optional<PresetEntry> PresetSaver::keep(const PresetEntry& file)
{
    const std::optional<PresetEntry> kept = keptCopyOf(file);
    return kept ? kept : addCopyOf(file);
}

std::optional<PresetEntry> PresetSaver::addCopyOf(const PresetEntry& file)
{
    std::optional<PresetEntry> kept;
    const GameDefinition& game = gameOf(file.preset);
    if (const auto naming = file.path.isEmpty() ? Naming{m_store.freeName(game, file.name())}
                                                : settleClash(game, file.name())) {
        m_questions.attemptToSave([&] {
            Preset preset = file.preset;
            preset.name = naming->name.toStdString();
            kept = m_store.add(game, std::move(preset), naming->ifTaken);
        });
    }
    return kept;
}

bool PresetSaver::keepAndOpen(const PresetEntry& file)
{
    if (!settleEdits())
        return false;
    std::optional<PresetEntry> kept = keptCopyOf(file);
    if (!kept) {
        kept = addCopyOf(file);
        if (kept)
            m_shell.notify(tr("Added \"%1\" to your presets.").arg(kept->title()));
    }
    if (kept)
        m_open.open(gameOf(kept->preset), *kept);
    return kept.has_value();
}

std::optional<PresetSaver::Naming> PresetSaver::askName(const QString& title, QString suggestion,
                                                        const QString& ownPath)
{
    QString prompt = tr("Name:");
    while (const auto name = m_questions.name(title, prompt, suggestion)) {
        const auto namesake = m_store.named(m_open.game(), *name);
        if (!namesake || namesake->path == ownPath)
            return Naming{*name};
        if (!namesake->builtIn)
            return settleClash(m_open.game(), *name);
        prompt = tr("A built-in preset has that name. Choose another:");
        suggestion = m_store.freeName(m_open.game(), *name);
    }
    return std::nullopt;
}

std::optional<PresetSaver::Naming> PresetSaver::settleClash(const GameDefinition& game, const QString& name)
{
    const auto namesake = m_store.named(game, name);
    switch (namesake && !namesake->builtIn ? m_questions.keepBoth(namesake->title())
                                           : Questions::Answer::Yes) {
    case Questions::Answer::No:
        return Naming{name, PresetWriter::IfTaken::Replace};
    case Questions::Answer::Yes:
        return Naming{m_store.freeName(game, name)};
    case Questions::Answer::Cancel:
        break;
    }
    return std::nullopt;
}

/// Replaces a built-in preset's description, which would be untrue of a changed copy.
void PresetSaver::replaceBorrowedDescription()
{
    const PresetEntry& source = m_open.entry();
    if (RulesDocument& document = m_open.document();
        source.builtIn && m_open.isModified() && document.notes().description == source.description())
        document.setNote(&Notes::description, tr("Based on %1.").arg(source.title()));
}

const GameDefinition& PresetSaver::gameOf(const Preset& preset) const
{
    return findGame(m_shell.services().games, preset.game);
}

QString PresetSaver::nameForCopy() const
{
    const QString title = m_open.entry().title();
    return m_store.freeName(m_open.game(), m_open.entry().isNew() ? title : tr("%1 copy").arg(title));
}

} // namespace quarters

#include "app/features/editing/PresetCommands.h"

#include "app/features/editing/NewLevelDialog.h"
#include "app/formats/PresetFormat.h"
#include "app/shell/Shell.h"
#include "editor/parts/PartWords.h"
#include "editor/shared/text/Translated.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace quarters {

using Answer = Questions::Answer;

namespace {

/// A level that has no file yet. Its name is only a suggestion for when it is saved.
PresetEntry newEntry(const GameDefinition& game, std::string name, const RuleValues& rules)
{
    return {.preset = {.game = game.id, .name = std::move(name), .rules = rules},
            .format = game.format(rules)};
}

} // namespace

PresetCommands::PresetCommands(Shell& shell, OpenPreset& open, const GameArt& art)
    : m_shell(shell)
    , m_open(open)
    , m_art(art)
    , m_reader(shell.services().presets)
    , m_store(m_reader)
    , m_questions(&shell)
{
}

bool PresetCommands::settleEdits()
{
    if (!m_open.isModified())
        return true;
    const Answer answer = m_questions.saveEdits(m_open.entry().title());
    if (answer == Answer::No)
        m_open.open(m_open.game(), PresetEntry(m_open.entry()));
    return answer == Answer::No || (answer == Answer::Yes && save());
}

bool PresetCommands::storeForUse()
{
    const PresetEntry& entry = m_open.entry();
    if (m_store.isUsers(m_open.game(), entry))
        return settleEdits();
    return (!m_open.isModified() && !entry.isNew() && !entry.isOfPack) || saveAs();
}

void PresetCommands::choose(const GameDefinition& game, const PresetEntry& entry)
{
    if (!entry.canBeEdited()) {
        m_shell.notify(tr("Cannot open %1.").arg(QDir::toNativeSeparators(entry.path)) + u'\n'
                       + translated(entry.problems));
        if (!m_open.isOpen())
            openDefault(game);
    } else if (settleEdits()) {
        // The file is read again, because saving may just have changed it.
        attempt(tr("Cannot open %1.").arg(entry.title()), [&] {
            const PresetEntry now = m_store.isUsers(game, entry) ? m_reader.entryAt(game, entry.path) : entry;
            if (!now.canBeEdited())
                throw Refusal(now.problems);
            m_open.open(game, now);
        });
    }
}

void PresetCommands::chooseListed(const PresetEntry& listed)
{
    const GameDefinition& game = m_open.game();
    const bool hasFile = m_store.isUsers(game, listed) && QFileInfo::exists(listed.path);
    const PresetEntry entry = hasFile ? m_reader.entryAt(game, listed.path) : listed;
    if (hasFile && !entry.canBeEdited()) {
        if (m_questions.deleteBroken(entry.path, entry.problems))
            discard(entry);
    } else if (entry.path != m_open.entry().path
               || (!m_open.isModified() && !entry.isSameAs(m_open.entry()))) {
        choose(game, entry);
    }
}

bool PresetCommands::save()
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

bool PresetCommands::saveOver(const PresetEntry& theirs)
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

bool PresetCommands::write(PresetWriter::IfTaken ifChanged)
{
    return attemptToSave([&] {
        PresetEntry entry = m_open.entry();
        entry.preset = m_open.edited();
        m_open.storedAs(m_store.save(m_open.game(), entry, ifChanged));
    });
}

bool PresetCommands::addEdited(const Naming& naming)
{
    return attemptToSave([&] {
        replaceBorrowedDescription();
        Preset preset = m_open.edited();
        preset.name = naming.name.toStdString();
        m_open.storedAs(m_store.add(m_open.game(), std::move(preset), naming.ifTaken));
    });
}

void PresetCommands::reload(const PresetEntry& theirs)
{
    m_open.document().setAll(theirs.preset.rules, notesOf(theirs));
    m_open.storedAs(theirs);
    m_shell.notify(tr("Reloaded \"%1\". Undo brings your version back.").arg(theirs.title()));
}

bool PresetCommands::saveAs()
{
    const auto naming = askName(tr("Save as"), nameForCopy());
    return naming && addEdited(*naming);
}

void PresetCommands::create()
{
    NewLevelDialog dialog(&m_shell, m_shell.services().games, m_open.game(), m_art);
    if (dialog.exec() != QDialog::Accepted || !settleEdits())
        return;
    const GameDefinition& game = dialog.game();
    m_open.open(game,
                newEntry(game, m_store.freeName(game, tr("My level")).toStdString(),
                         translatedLevel(game.rules, dialog.chosen().rules)));
    emit created();
}

void PresetCommands::duplicate()
{
    if (!settleEdits())
        return;
    attemptToSave([this] {
        Preset copy = m_open.edited();
        copy.name = nameForCopy().toStdString();
        m_open.open(m_open.game(), m_store.add(m_open.game(), std::move(copy)));
    });
}

void PresetCommands::rename()
{
    const auto naming = askName(tr("Rename"), m_open.entry().name(), m_open.entry().path);
    if (!naming)
        return;
    attemptToSave([&] {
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

void PresetCommands::remove()
{
    if (settleEdits() && discard(m_open.entry()))
        openDefault(m_open.game());
}

bool PresetCommands::discard(const PresetEntry& entry)
{
    return attempt(tr("The preset was not deleted."), [&] {
        m_store.remove(m_open.game(), entry);
        m_shell.notify(tr("Deleted \"%1\". The preset menu can restore it.").arg(entry.title()));
    });
}

void PresetCommands::restore(const PresetEntry& deleted)
{
    attempt(tr("The preset was not restored."), [&] {
        if (settleEdits())
            choose(m_open.game(), m_store.restore(m_open.game(), deleted));
    });
}

std::optional<PresetEntry> PresetCommands::keptCopyOf(const PresetEntry& file) const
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

std::optional<PresetEntry> PresetCommands::keep(const PresetEntry& file)
{
    const std::optional<PresetEntry> kept = keptCopyOf(file);
    return kept ? kept : addCopyOf(file);
}

std::optional<PresetEntry> PresetCommands::addCopyOf(const PresetEntry& file)
{
    std::optional<PresetEntry> kept;
    const GameDefinition& game = gameOf(file.preset);
    if (const auto naming = file.path.isEmpty() ? Naming{m_store.freeName(game, file.name())}
                                                : settleClash(game, file.name())) {
        attemptToSave([&] {
            Preset preset = file.preset;
            preset.name = naming->name.toStdString();
            kept = m_store.add(game, std::move(preset), naming->ifTaken);
        });
    }
    return kept;
}

bool PresetCommands::keepAndOpen(const PresetEntry& file)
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

void PresetCommands::importFile()
{
    m_shell.fileDialogs().askToOpen(tr("Import a level"), tr("Levels (%1)").arg(m_shell.levelPatterns()),
                                    [this](const QString& path) { m_shell.openFile(path, true); });
}

void PresetCommands::exportFile()
{
    if (!isFitToShare())
        return;
    const QString name = fileNameFor(m_open.entry().title()) + QStringLiteral(".json");
    m_shell.fileDialogs().askToSave(tr("Export the preset"), name, [this](const QString& path) {
        attemptToSave([&] {
            exportPreset(m_open.game(), m_open.edited(), path);
            m_shell.notify(
                tr("Exported to %1. To open it, drop it on the window.").arg(QDir::toNativeSeparators(path)));
        });
    });
}

void PresetCommands::copyAsCode()
{
    if (isFitToShare())
        m_shell.copyAsCode(writeBriefPreset(m_open.edited(), m_open.game()));
}

bool PresetCommands::offerDraft()
{
    std::optional<Draft> draft;
    try {
        if (!m_open.isModified())
            draft = m_open.drafts().adoptLeftover();
    } catch (const Refusal& refusal) {
        m_shell.notify(tr("A draft of unsaved changes could not be read.") + u'\n'
                       + translated(refusal.problems()));
    }
    if (!draft)
        return false;

    const GameDefinition& game = gameOf(draft->preset);
    const Answer answer
        = m_questions.restoreDraft(shownPresetName(draft->preset.name), translated(game.title));
    if (answer != Answer::Yes) {
        answer == Answer::No ? m_open.drafts().discard() : m_open.drafts().leaveBehind();
        return false;
    }
    m_open.open(game, sourceOf(*draft, game));
    m_open.document().setAll(draft->preset.rules, notesOf({.preset = draft->preset}));
    return true;
}

PresetEntry PresetCommands::sourceOf(const Draft& draft, const GameDefinition& game) const
{
    const PresetEntries builtIn = m_reader.builtIn(game);
    if (!m_reader.isInFolderOf(game, draft.sourcePath)) {
        const auto found = std::ranges::find(builtIn, draft.sourcePath, &PresetEntry::path);
        return found != builtIn.end() ? *found : newEntry(game, draft.preset.name, game.rules.defaults());
    }
    PresetEntry source = m_reader.entryAt(game, draft.sourcePath);
    if (!source.canBeEdited())
        return builtIn.front();
    if (!draft.sourceDigest.empty())
        source.digest = draft.sourceDigest; // Save then notices if the file has changed since.
    return source;
}

std::optional<PresetCommands::Naming> PresetCommands::askName(const QString& title, QString suggestion,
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

std::optional<PresetCommands::Naming> PresetCommands::settleClash(const GameDefinition& game,
                                                                  const QString& name)
{
    const auto namesake = m_store.named(game, name);
    switch (namesake && !namesake->builtIn ? m_questions.keepBoth(namesake->title()) : Answer::Yes) {
    case Answer::No:
        return Naming{name, PresetWriter::IfTaken::Replace};
    case Answer::Yes:
        return Naming{m_store.freeName(game, name)};
    case Answer::Cancel:
        break;
    }
    return std::nullopt;
}

/// Replaces a built-in preset's description, which would be untrue of a changed copy.
void PresetCommands::replaceBorrowedDescription()
{
    const PresetEntry& source = m_open.entry();
    if (RulesDocument& document = m_open.document();
        source.builtIn && m_open.isModified() && document.notes().description == source.description())
        document.setNote(&Notes::description, tr("Based on %1.").arg(source.title()));
}

bool PresetCommands::isFitToShare()
{
    const bool isFit = m_open.document().problems().empty();
    if (!isFit)
        emit problemsInTheWay();
    return isFit;
}

bool PresetCommands::attempt(const QString& failure, const std::function<void()>& action)
{
    try {
        action();
        return true;
    } catch (const Refusal& refusal) {
        m_questions.tellFailure(failure, refusal);
        return false;
    }
}

bool PresetCommands::attemptToSave(const std::function<void()>& action)
{
    return attempt(tr("The preset was not saved."), action);
}

const GameDefinition& PresetCommands::gameOf(const Preset& preset) const
{
    return findGame(m_shell.services().games, preset.game);
}

QString PresetCommands::nameForCopy() const
{
    const QString title = m_open.entry().title();
    return m_store.freeName(m_open.game(), m_open.entry().isNew() ? title : tr("%1 copy").arg(title));
}

void PresetCommands::openDefault(const GameDefinition& game)
{
    m_open.open(game, m_reader.builtIn(game).front());
}

} // namespace quarters

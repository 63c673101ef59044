#include "app/features/editing/PresetCommands.h"

#include "app/shell/Shell.h"
#include "editor/text/Translated.h"

#include <QDir>

#include <algorithm>

namespace quarters {

using Answer = Questions::Answer;

PresetCommands::PresetCommands(Shell& shell, OpenPreset& open)
    : m_shell(shell)
    , m_open(open)
    , m_library(shell.services().presets)
    , m_store(m_library)
    , m_questions(&shell)
{
}

bool PresetCommands::settleEdits()
{
    if (!m_open.isModified())
        return true;
    const Answer answer = m_questions.saveEdits(m_open.entry().title(), m_open.document().problems().empty());
    if (answer == Answer::No)
        m_open.open(m_open.game(), PresetEntry(m_open.entry()));
    return answer == Answer::No || (answer == Answer::Yes && save());
}

void PresetCommands::choose(const GameDefinition& game, const PresetEntry& entry)
{
    if (!entry.problems.empty()) {
        m_shell.notify(tr("Cannot open %1.").arg(QDir::toNativeSeparators(entry.path)) + u'\n'
                       + translated(entry.problems));
        if (!m_open.isOpen())
            openDefault(game);
    } else if (settleEdits()) {
        // Saving may just have changed or replaced the very file.
        attempt(tr("Cannot open %1.").arg(entry.title()),
                [&] { m_open.open(game, entry.path.isEmpty() ? entry : m_library.load(entry.path)); });
    }
}

bool PresetCommands::save()
{
    if (!m_store.isUsers(m_open.game(), m_open.entry()))
        return saveAs();
    return isFitToStore() && attempt(tr("The preset was not saved."), [this] {
               const PresetEntry entry{.preset = m_open.edited(), .path = m_open.entry().path};
               m_store.save(m_open.game(), entry);
               m_open.storedAs(entry);
           });
}

bool PresetCommands::saveAs()
{
    if (!isFitToStore())
        return false;
    const auto naming
        = askName(tr("Save as"), m_store.freeName(m_open.game(), tr("%1 copy").arg(m_open.entry().title())));
    return naming && attempt(tr("The preset was not saved."), [&] {
               replaceBorrowedDescription();
               Preset preset = m_open.edited();
               preset.name = naming->name.toStdString();
               m_open.storedAs(m_store.add(m_open.game(), std::move(preset), naming->ifTaken));
           });
}

void PresetCommands::create()
{
    const GameDefinition& game = m_open.game();
    if (!settleEdits())
        return;
    if (const auto naming = askName(tr("New preset"), m_store.freeName(game, tr("My level")))) {
        attempt(tr("The preset was not saved."), [&] {
            const Preset preset{game.id, naming->name.toStdString(), {}, game.rules.defaults()};
            m_open.open(game, m_store.add(game, preset, naming->ifTaken));
        });
    }
}

void PresetCommands::duplicate()
{
    if (!settleEdits())
        return;
    attempt(tr("The preset was not saved."), [this] {
        Preset copy = m_open.edited();
        copy.name = m_store.freeName(m_open.game(), tr("%1 copy").arg(m_open.entry().title())).toStdString();
        m_open.open(m_open.game(), m_store.add(m_open.game(), std::move(copy)));
    });
}

void PresetCommands::rename()
{
    if (const auto naming = askName(tr("Rename"), m_open.entry().title(), m_open.entry().path)) {
        attempt(tr("The preset was not saved."), [&] {
            m_open.storedAs(m_store.rename(m_open.game(), m_open.entry(), naming->name, naming->ifTaken));
        });
    }
}

void PresetCommands::remove()
{
    if (settleEdits() && discard(m_open.entry()))
        openDefault(m_open.game());
}

void PresetCommands::offerToRemove(const PresetEntry& broken)
{
    if (m_questions.deleteBroken(broken.path, broken.problems))
        discard(broken);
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

bool PresetCommands::adopt(const PresetEntry& file)
{
    const GameDefinition& game = findGame(m_shell.services().games, file.preset.game);
    if (!settleEdits())
        return false;
    const auto namesake = m_store.named(game, file.title());
    const auto isAlike = [&](const Rule& rule) {
        return rule.isSame(namesake->preset.rules.at(rule.key), file.preset.rules.at(rule.key));
    };
    if (namesake && namesake->problems.empty() && namesake->description() == file.description()
        && std::ranges::all_of(game.rules.rules, isAlike)) {
        m_open.open(game, *namesake);
        return true;
    }

    const auto naming = settleClash(game, file.title());
    return naming && attempt(tr("The preset was not saved."), [&] {
               Preset preset = file.preset;
               preset.name = naming->name.toStdString();
               m_open.open(game, m_store.add(game, std::move(preset), naming->ifTaken));
               m_shell.notify(tr("Added \"%1\" to your presets.").arg(naming->name));
           });
}

void PresetCommands::importFile()
{
    m_shell.fileDialogs().askToOpen(tr("Import a preset"), tr("Presets (%1)").arg(u"*.json *.txt"),
                                    [this](const QString& path) {
                                        attempt(tr("Cannot open %1.").arg(QFileInfo(path).fileName()),
                                                [&] { adopt(m_library.load(path)); });
                                    });
}

void PresetCommands::exportFile()
{
    if (!isFitToStore())
        return;
    const QString name = fileNameFor(m_open.entry().title()) + QStringLiteral(".json");
    m_shell.fileDialogs().askToSave(tr("Export the preset"), name, [this](const QString& path) {
        attempt(tr("The preset was not saved."), [&] {
            exportPreset(m_open.game(), m_open.edited(), path);
            m_shell.notify(
                tr("Exported to %1. To open it, drop it on the window.").arg(QDir::toNativeSeparators(path)));
        });
    });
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

    const GameDefinition& game = findGame(m_shell.services().games, draft->preset.game);
    const Answer answer
        = m_questions.restoreDraft(QString::fromStdString(draft->preset.name), translated(game.title));
    if (answer != Answer::Yes) {
        answer == Answer::No ? m_open.drafts().discard() : m_open.drafts().leaveBehind();
        return false;
    }
    const std::vector<PresetEntry> entries = m_library.list(game);
    const auto source = std::ranges::find(entries, draft->sourcePath, &PresetEntry::path);
    m_open.open(game, source != entries.end() && source->problems.empty() ? *source : entries.front());
    m_open.document().setAll(draft->preset.rules, QString::fromStdString(draft->preset.description));
    return true;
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
    switch (namesake && !namesake->builtIn ? m_questions.replace(namesake->title()) : Answer::No) {
    case Answer::Yes:
        return Naming{name, PresetStore::IfTaken::Replace};
    case Answer::No:
        return Naming{m_store.freeName(game, name)};
    case Answer::Cancel:
        break;
    }
    return std::nullopt;
}

/// A built-in preset's description says nothing true of a changed copy.
void PresetCommands::replaceBorrowedDescription()
{
    const PresetEntry& source = m_open.entry();
    if (RulesDocument& document = m_open.document();
        source.builtIn && m_open.isModified() && document.description() == source.description())
        document.setAll(RuleValues(document.values()), tr("Based on %1.").arg(source.title()));
}

bool PresetCommands::isFitToStore()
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

void PresetCommands::openDefault(const GameDefinition& game)
{
    m_open.open(game, m_library.list(game).front());
}

} // namespace quarters

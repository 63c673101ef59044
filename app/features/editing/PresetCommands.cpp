#include "app/features/editing/PresetCommands.h"

#include "app/features/editing/NewLevelDialog.h"
#include "app/shell/Shell.h"
#include "editor/parts/PartWords.h"
#include "editor/shared/text/Translated.h"

#include <QDir>
#include <QFileInfo>

namespace quarters {

PresetCommands::PresetCommands(Shell& shell, OpenPreset& open, const GameArt& art)
    : m_shell(shell)
    , m_open(open)
    , m_art(art)
    , m_reader(shell.services().presets)
    , m_store(m_reader)
    , m_questions(&shell)
{
}

void PresetCommands::choose(const GameDefinition& game, const PresetEntry& entry)
{
    if (!entry.canBeEdited()) {
        m_shell.notify(tr("Cannot open %1.").arg(QDir::toNativeSeparators(entry.path)) + u'\n'
                       + translated(entry.problems));
        if (!m_open.isOpen())
            openDefault(game);
    } else if (m_saver.settleEdits()) {
        // The file is read again, because saving may just have changed it.
        m_questions.attempt(tr("Cannot open %1.").arg(entry.title()), [&] {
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

void PresetCommands::create()
{
    NewLevelDialog dialog(&m_shell, m_shell.services().games, m_open.game(), m_art);
    if (dialog.exec() != QDialog::Accepted || !m_saver.settleEdits())
        return;
    const GameDefinition& game = dialog.game();
    m_open.open(game,
                newEntry(game, m_store.freeName(game, tr("My level")).toStdString(),
                         translatedLevel(game.rules, dialog.chosen().rules)));
    emit created();
}

void PresetCommands::remove()
{
    if (m_saver.settleEdits() && discard(m_open.entry()))
        openDefault(m_open.game());
}

bool PresetCommands::discard(const PresetEntry& entry)
{
    return m_questions.attempt(tr("The preset was not deleted."), [&] {
        m_store.remove(m_open.game(), entry);
        m_shell.notify(tr("Deleted \"%1\". The preset menu can restore it.").arg(entry.title()));
    });
}

void PresetCommands::restore(const PresetEntry& deleted)
{
    m_questions.attempt(tr("The preset was not restored."), [&] {
        if (m_saver.settleEdits())
            choose(m_open.game(), m_store.restore(m_open.game(), deleted));
    });
}

void PresetCommands::importFile()
{
    m_shell.fileDialogs().askToOpen(tr("Import a level"), tr("Levels (%1)").arg(m_shell.levelPatterns()),
                                    [this](const QString& path) { m_shell.openFile(path, true); });
}

void PresetCommands::openDefault(const GameDefinition& game)
{
    m_open.open(game, m_reader.builtIn(game).front());
}

} // namespace quarters

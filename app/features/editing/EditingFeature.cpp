#include "app/features/editing/EditingFeature.h"

#include "app/formats/PresetFormat.h"
#include "app/formats/ReplayFormat.h"

namespace quarters {

EditingFeature::EditingFeature(Shell& shell)
    : m_shell(shell)
    , m_open(shell.services().games)
    , m_commands(shell, m_open)
{
    QAction* edit
        = shell.addCommand("editor", phrase("Shell", "&Editor"),
                           {Shell::Place::ViewMenu, Shell::Place::HomeHeader}, Qt::CTRL | Qt::Key_E);
    connect(edit, &QAction::triggered, this, &EditingFeature::toggle);

    m_workbench.setSubject(
        [this] { return m_shell.services().selection.planFor(m_open.game(), m_open.entry().preset); });
    shell.addFileOpener(
        [this](const QString& path, std::string_view bytes) { return openFile(path, bytes); });
    shell.addCloseGuard([this] { return m_commands.settleEdits(); });
    connect(&shell, &Shell::languageChanged, &m_open, &OpenPreset::retranslate);
    connect(&m_open, &OpenPreset::draftFailed, &shell, &Shell::notify);
    connect(&shell, &Shell::launched, this, &EditingFeature::offerDraftInLobby, Qt::QueuedConnection);
    connect(&shell, &Shell::pageChanged, this, &EditingFeature::offerDraftInLobby, Qt::QueuedConnection);
}

void EditingFeature::toggle()
{
    if (m_shell.isOnTop(m_workbench)) {
        m_shell.goBack();
        return;
    }
    const GameDefinition& game = m_shell.services().selection.game();
    const PresetEntry chosen = m_shell.services().selection.preset();
    const bool isAtIt = m_open.isOpen() && &game == &m_open.game() && chosen.path == m_open.entry().path
        && (m_open.isModified() || chosen.isSameAs(m_open.entry()));
    if (!isAtIt && m_shell.planOnScreen().origin != Origin::TestPlay)
        m_commands.choose(game, chosen);
    if (m_open.isOpen())
        showEditor();
}

void EditingFeature::showEditor()
{
    m_shell.showPage(m_workbench);
    m_workbench->focusFirstRule();
}

bool EditingFeature::openFile(const QString& path, std::string_view bytes)
{
    if (looksLikeReplay(bytes))
        return false;
    refuseIfLarger(bytes.size(), maxPresetBytes);
    if (m_commands.adopt(m_shell.services().presets.parse(bytes, path)))
        showEditor();
    return true;
}

/// A question in the middle of a game would spoil it.
void EditingFeature::offerDraftInLobby()
{
    if (m_shell.isVisible() && m_shell.isAtHome() && !std::exchange(m_hasOfferedDraft, true)
        && m_commands.offerDraft())
        showEditor();
}

} // namespace quarters

#include "app/features/editing/EditingFeature.h"

#include "app/features/editing/Workbench.h"
#include "app/formats/ReplayFormat.h"
#include "app/shell/Shell.h"

namespace quarters {

EditingFeature::EditingFeature(Shell& shell)
    : m_shell(shell)
    , m_open(shell.services().games)
    , m_commands(shell, m_open)
{
    QAction* edit = shell.addMenuAction(Shell::Menu::View, tr("&Editor"), Qt::CTRL | Qt::Key_E);
    edit->setObjectName(QStringLiteral("editor"));
    shell.lobby().addHeaderAction(edit);
    connect(edit, &QAction::triggered, this, &EditingFeature::toggle);

    shell.addFileOpener(
        [this](const QString& path, std::string_view bytes) { return openFile(path, bytes); });
    shell.addCloseGuard([this] { return m_commands.settleEdits(); });
    connect(&m_open, &OpenPreset::draftFailed, &shell, &Shell::notify);
    connect(&shell, &Shell::launched, this, &EditingFeature::offerDraftInLobby, Qt::QueuedConnection);
    connect(&shell, &Shell::pageChanged, this, &EditingFeature::offerDraftInLobby, Qt::QueuedConnection);
}

EditingFeature::~EditingFeature() = default;

void EditingFeature::toggle()
{
    if (m_workbench && m_workbench->isShown()) {
        m_workbench->close();
        return;
    }
    const GameDefinition& game = m_shell.lobby().game();
    const PresetEntry chosen = m_shell.lobby().preset();
    const bool isAtIt = m_open.isOpen() && &game == &m_open.game() && chosen.path == m_open.entry().path
        && (m_open.isModified() || chosen.preset == m_open.entry().preset);
    if (!isAtIt && !(m_workbench && m_workbench->isTestPlaying()))
        m_commands.choose(game, chosen);
    if (m_open.isOpen())
        showEditor();
}

void EditingFeature::showEditor()
{
    if (!m_workbench)
        m_workbench = std::make_unique<Workbench>(m_shell, m_open, m_commands);
    m_workbench->show();
}

bool EditingFeature::openFile(const QString& path, std::string_view bytes)
{
    if (looksLikeReplay(bytes))
        return false;
    if (m_commands.adopt(m_shell.services().presets.load(path)))
        showEditor();
    return true;
}

/// A question in the middle of a game would spoil it.
void EditingFeature::offerDraftInLobby()
{
    if (m_shell.currentPage() == &m_shell.lobby() && !std::exchange(m_hasOfferedDraft, true)
        && m_commands.offerDraft())
        showEditor();
}

} // namespace quarters

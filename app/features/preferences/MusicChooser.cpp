#include "app/features/preferences/MusicChooser.h"

#include "app/features/preferences/LobbyTune.h"
#include "app/ui/play/MatchPage.h"

namespace quarters {

MusicChooser::MusicChooser(Shell& shell, const Page& settings) : m_shell(shell), m_settings(settings)
{
    shell.installEventFilter(this);
    connect(&shell, &Shell::pageChanged, this, &MusicChooser::choose);
}

bool MusicChooser::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // These come too when the window is minimised and restored.
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide) {
        m_isInSight = event->type() == QEvent::Show;
        choose();
    }
    return false;
}

void MusicChooser::choose()
{
    Speaker& speaker = m_shell.services().speaker;
    if (!m_isInSight) {
        speaker.playMusic(nullptr);
    } else if (auto* match = qobject_cast<MatchPage*>(m_shell.currentPage())) {
        connect(match, &MatchPage::musicChanged, this, &MusicChooser::choose, Qt::UniqueConnection);
        speaker.playMusic(match->music().tune, match->music().mood);
    } else {
        speaker.playMusic(m_shell.isOnTop(m_settings) || !m_shell.showsAGame() ? &lobbyTune() : nullptr);
    }
}

} // namespace quarters

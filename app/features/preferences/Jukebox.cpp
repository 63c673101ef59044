#include "app/features/preferences/Jukebox.h"

#include "app/features/preferences/LobbyTune.h"
#include "app/ui/play/MatchPage.h"

namespace quarters {

Jukebox::Jukebox(Shell& shell, const Page& settings) : m_shell(shell), m_settings(settings)
{
    shell.installEventFilter(this);
    connect(&shell, &Shell::pageChanged, this, &Jukebox::choose);
}

bool Jukebox::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // These come too when the window is minimised and restored.
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide) {
        m_isInSight = event->type() == QEvent::Show;
        choose();
    }
    return false;
}

void Jukebox::choose()
{
    Speaker& speaker = m_shell.services().speaker;
    if (!m_isInSight) {
        speaker.playMusic(nullptr);
    } else if (auto* match = qobject_cast<MatchPage*>(m_shell.currentPage())) {
        connect(match, &MatchPage::musicChanged, this, &Jukebox::choose, Qt::UniqueConnection);
        speaker.playMusic(match->music().tune, match->music().mood);
    } else {
        speaker.playMusic(m_shell.isOnTop(m_settings) || !m_shell.showsAGame() ? &lobbyTune() : nullptr);
    }
}

} // namespace quarters

// Makes the lobby the window's home, with its scores, the way back into a kept game, and the help.
#pragma once

#include "app/features/lobby/PartyPage.h"
#include "app/shell/Shell.h"

namespace quarters {

class Lobby;

class LobbyFeature : public QObject {
    Q_OBJECT

public:
    explicit LobbyFeature(Shell& shell);

private:
    QWidget* makeLobby();
    KeptGames::Filter offeredGames() const;
    void showScores(Lobby* lobby);
    void takeKeptGame(const QString& id);
    void fastForward(const KeptGame& kept);
    void resume(Session session, const KeptGame& kept);

    Shell& m_shell;
    Services& m_services = m_shell.services();
    Page m_lobby{[this] { return makeLobby(); }};
    Page m_help;
    Party m_party{m_shell};
    Page m_partyPage{[this] { return new PartyPage(m_shell, m_party); }};
    int m_request = 0; ///< Counts the requests for scores, so that an outdated answer is ignored.
};

} // namespace quarters

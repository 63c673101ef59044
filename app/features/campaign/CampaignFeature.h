// Attaches packs to the window: opening them and their results, making them, medals in play, and the
// standings.
#pragma once

#include "app/features/campaign/DraftGuard.h"
#include "app/features/campaign/GroupPage.h"
#include "app/features/campaign/PackEditor.h"
#include "app/features/campaign/PackReceiver.h"
#include "app/features/campaign/WorldsPage.h"

namespace quarters {

class CampaignFeature : public QObject {
    Q_OBJECT

public:
    explicit CampaignFeature(Shell& shell);

private:
    void addLevelCommands();
    void addPackEditorCommands();
    QWidget* makePackEditor();
    void leadBackOnceProved(LocalDriver& driver);
    void follow(LocalDriver& driver);
    void runLevel(LocalDriver& driver, const LevelRef& level);
    void giveMedalsOfMode(LocalDriver& driver);
    void showWorlds(const SharedPack& pack);
    QWidget* makeWorldsPage();
    void showStandings(const SharedPack& pack);
    void showInLobby(const SharedPack& pack);
    void chooseInstalled();
    void chooseToRestore();
    void askToRemove(const SharedPack& pack);

    Shell& m_shell;
    Services& m_services = m_shell.services();
    PackReceiver m_receiver{m_shell};
    std::unique_ptr<OpenPack> m_open; ///< Null until the pack editor is first shown.
    std::unique_ptr<DraftGuard> m_draftGuard;
    PageOf<PackEditor> m_packEditor{[this] { return makePackEditor(); }};
    SharedPack m_packOfWorlds;
    Page m_worlds{[this] { return makeWorldsPage(); }};
    SharedPack m_packOfStandings;
    PageOf<GroupPage> m_standings{[this] { return new GroupPage(m_shell, m_packOfStandings); }};
};

} // namespace quarters

// Attaches packs to the window: opening them and their results, making them, medals in play, and the
// standings.
#pragma once

#include "app/features/campaign/GroupPage.h"
#include "app/features/campaign/Inbox.h"
#include "app/features/campaign/PackWorkshop.h"

namespace quarters {

class CampaignFeature : public QObject {
    Q_OBJECT

public:
    explicit CampaignFeature(Shell& shell);

private:
    void addLevelCommands();
    void addWorkshopCommands();
    QWidget* makeWorkshop();
    void leadBackOnceProved(LocalDriver& driver);
    void follow(LocalDriver& driver);
    void showStandings(const SharedPack& pack);
    void askToRemove(const SharedPack& pack);

    Shell& m_shell;
    Services& m_services = m_shell.services();
    Inbox m_inbox{m_shell};
    std::unique_ptr<OpenPack> m_open; ///< From the first time that the workshop shows.
    PageOf<PackWorkshop> m_workshop{[this] { return makeWorkshop(); }};
    SharedPack m_packOfStandings;
    PageOf<GroupPage> m_standings{[this] { return new GroupPage(m_shell, m_packOfStandings); }};
};

} // namespace quarters

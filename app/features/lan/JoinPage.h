// Lists the hosts on the network while it is shown, and joins one of them, a recent one, or one
// that is typed in.
#pragma once

#include "app/features/lan/ConnectPage.h"
#include "app/features/lan/HostList.h"
#include "app/features/lan/LocalPlayers.h"
#include "app/net/HostFinder.h"
#include "app/net/JoinAttempt.h"

namespace quarters::lan {

class JoinPage : public ConnectPage {
    Q_OBJECT

public:
    /// Given an address, it joins that at once.
    JoinPage(Services& services, const LocalPlayers& players, const QString& address);

signals:
    /// The receiver has to take over the client.
    void entered(quarters::lan::RoomClient* client);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Throws a Refusal if --bind is not an address.
    Network network() const { return Network(services().launch.bind); }
    QLayout* makeContent();
    void showHosts();
    HostList::Row rowFor(const FoundHost& host) const;
    void showSearch();

    void joinChoice();
    void join(const Endpoint& host);
    void dropAttempt();
    void fail(const QString& cause);

    std::vector<Endpoint> recentHosts() const;
    void remember(const Endpoint& host);

    const LocalPlayers& m_players;
    HostList* m_list = new HostList;
    QLineEdit* m_address = new QLineEdit;
    QPushButton* m_join = makePrimaryButton({});
    std::unique_ptr<HostFinder> m_finder;
    JoinAttempt* m_attempt = nullptr;
    bool m_showsProblem = false;
};

} // namespace quarters::lan

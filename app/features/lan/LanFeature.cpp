#include "app/features/lan/LanFeature.h"

#include "app/features/lan/HostPage.h"
#include "app/features/lan/JoinPage.h"
#include "app/features/lan/MatchPage.h"
#include "app/shell/Shell.h"
#include "editor/text/Translated.h"

#include <QAction>

#include <algorithm>

namespace quarters {

LanFeature::LanFeature(Shell& shell) : m_shell(shell)
{
    if (std::ranges::none_of(shell.services().games, &GameDefinition::playsOverLan))
        return;
    const auto addToLobby = [this](const QString& name, const QString& text) {
        auto* action = new QAction(text, this);
        action->setObjectName(name);
        m_shell.lobby().addGameAction(action, &GameDefinition::playsOverLan);
        return action;
    };
    connect(addToLobby("host", tr("Host")), &QAction::triggered, this, &LanFeature::host);
    connect(addToLobby("join", tr("Join")), &QAction::triggered, this, [this] { join(); });

    connect(&shell, &Shell::pageChanged, this, &LanFeature::followPage);
    connect(&shell, &Shell::closing, this, &LanFeature::leave);
    connect(&shell, &Shell::launched, this, [this] {
        const LaunchOptions& launch = m_shell.services().launch;
        if (launch.host)
            host();
        else if (!launch.join.isEmpty())
            join(launch.join);
    });
}

void LanFeature::host()
{
    selectLanGame();
    const Lobby& lobby = m_shell.lobby();
    if (!lobby.preset().problems.empty()) {
        m_shell.notify(translated(lobby.preset().problems));
        return;
    }
    MatchPlan plan = lobby.plan();
    plan.lineup = {};
    plan.setup.seed = m_shell.services().launch.seed.value_or(plan.setup.seed);
    open(new lan::HostPage(m_shell.services(), std::move(plan)));
}

void LanFeature::join(const QString& address)
{
    selectLanGame();
    open(new lan::JoinPage(m_shell.services(), address));
}

void LanFeature::selectLanGame()
{
    if (!m_shell.lobby().game().playsOverLan)
        m_shell.lobby().select(firstLanGame(m_shell.services().games));
}

void LanFeature::open(lan::ConnectPage* door)
{
    m_door = door;
    connect(door, &lan::ConnectPage::met, this, &LanFeature::meet);
    connect(door, &lan::ConnectPage::backRequested, this, &LanFeature::leave);
    m_shell.showPage(door);
}

void LanFeature::meet(lan::Peer* peer)
{
    auto* page = new lan::MatchPage(m_shell.services(), peer);
    QPointer<QWidget> last = std::exchange(m_match, page);
    connect(page, &lan::MatchPage::sounded, &m_shell, &Shell::sounded);
    connect(page, &lan::MatchPage::finished, &m_shell, &Shell::lanMatchFinished);
    connect(page, &lan::MatchPage::countingDown, this, [this, page] { m_shell.showPage(page); });
    connect(page, &lan::MatchPage::otherPlayerWanted, this, [this] { discard(m_match); });
    connect(page, &lan::MatchPage::backRequested, this, &LanFeature::leave);
    m_shell.services().look.setAccent(peer->session().plan().setup.game->accent);
    m_shell.showPage(page);
    discard(last);
}

void LanFeature::followPage(const QWidget* top)
{
    if (top == &m_shell.lobby() || top == &m_shell.playPage())
        leave();
    else if (top == m_door)
        discard(m_match);
}

void LanFeature::leave()
{
    // The lower page first, so that it does not show again and start to search.
    discard(m_door);
    discard(m_match);
}

void LanFeature::discard(QPointer<QWidget>& page)
{
    if (QWidget* gone = std::exchange(page, nullptr)) {
        gone->disconnect(this);
        gone->deleteLater();
        m_shell.closePage(gone);
    }
}

} // namespace quarters

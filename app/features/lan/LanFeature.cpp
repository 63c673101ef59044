#include "app/features/lan/LanFeature.h"

#include "app/features/lan/CannotHostPage.h"
#include "app/features/lan/JoinPage.h"
#include "app/shell/ChoicePicker.h"
#include "editor/shared/text/Translated.h"

#include <QMessageBox>
#include <QPushButton>

namespace quarters {

LanFeature::LanFeature(Shell& shell) : m_shell(shell)
{
    connect(shell.addCommand("host", phrase("Lan", "Host"), {Shell::Place::OnTheLan}), &QAction::triggered,
            this, &LanFeature::host);
    connect(shell.addCommand("join", phrase("Lan", "Join"), {Shell::Place::OnTheLan}), &QAction::triggered,
            this, [this] { join({}); });
    shell.addCloseGuard([this] { return !m_room || m_room->mayClose([this] { m_shell.close(); }); });
    m_services.matches.addPlayGuard([this] { return makeWayForGame(); });
    connect(&shell, &Shell::launched, this, [this] {
        const LaunchOptions& launch = m_services.launch;
        if (launch.host && launch.game.isEmpty() && launch.preset.isEmpty()
            && !m_services.selection.game().isDefaultForLan)
            m_services.selection.select(defaultLanGame(m_services.games));
        if (launch.host)
            host();
        else if (!launch.join.isEmpty())
            join(launch.join);
    });
}

void LanFeature::host()
{
    std::optional<MatchPlan> plan = ChoicePicker::firstChoice(m_shell);
    if (!plan)
        return;
    if (m_services.launch.seed) {
        plan->setup.seed = *m_services.launch.seed;
        plan->origin = Origin::ChosenSeed;
    }
    m_players.reset();
    listen(*plan, m_services.launch.port.value_or(lan::defaultPort));
}

void LanFeature::listen(const MatchPlan& plan, quint16 port)
{
    try {
        auto* opened = new lan::Host(lan::Network(m_services.launch.bind), m_services.games, plan,
                                     party::HostRoom::Seats::Fitted, m_players.signupSource(), port);
        opened->setOutsiders(lan::Outsiders::AskHost);
        enterRoom(new lan::RoomController(m_shell, m_players, opened, this));
    } catch (const Refusal& refusal) {
        showConnectPage([this, plan, problems = refusal.problems()] {
            auto* page = new lan::CannotHostPage(m_services, problems);
            connect(page, &lan::CannotHostPage::backRequested, &m_shell, &Shell::goBack);
            connect(page, &lan::CannotHostPage::otherPortWanted, this, [this, plan] { listen(plan, 0); });
            return page;
        });
    }
}

void LanFeature::join(QString address)
{
    m_players.reset();
    showConnectPage([this, address = std::move(address)]() mutable {
        auto* page
            = new lan::JoinPage(m_services, m_players,
                                std::exchange(address, {})); // A page that is made again does not join again.
        connect(page, &lan::JoinPage::backRequested, &m_shell, &Shell::goBack);
        connect(page, &lan::JoinPage::entered, this, [this](lan::RoomClient* client) {
            if (m_page) // Without a page, the player has just gone back.
                enterRoom(new lan::RoomController(m_shell, m_players, client, this));
        });
        return page;
    });
}

void LanFeature::showConnectPage(std::function<QWidget*()> make)
{
    auto* page = new Page(std::move(make), this);
    connect(page, &Page::closed, page, &QObject::deleteLater);
    replacePage(*page);
}

void LanFeature::enterRoom(lan::RoomController* room)
{
    m_room = room;
    connect(room, &lan::RoomController::otherRoomWanted, this, [this] { join({}); });
    replacePage(room->page());
}

void LanFeature::replacePage(Page& page)
{
    if (m_page)
        m_shell.closePage(*m_page);
    m_page = &page;
    connect(m_page, &Page::closed, this, [this] { m_page = nullptr; });
    m_shell.showPage(page);
}

/// Asks before another game starts here, because the other players should not have to wait through it.
bool LanFeature::makeWayForGame()
{
    const QPointer<lan::RoomDriver> match = m_room ? m_room->match() : nullptr;
    if (!match || !match->isPlayedHere())
        return true;
    QMessageBox box(QMessageBox::NoIcon, QStringLiteral("Quarters"),
                    tr("You are in a LAN match. Starting another game resigns it."), QMessageBox::Cancel,
                    &m_shell);
    QPushButton* resign = box.addButton(tr("Resign"), QMessageBox::DestructiveRole);
    resign->setObjectName("resignAndPlay");
    box.setDefaultButton(QMessageBox::Cancel);
    match->setPaused(true);
    connect(match, &Driver::changed, &box, [&] {
        if (match->phase() != Driver::Phase::Paused) // Another has resumed, or gone.
            box.reject();
    });
    box.exec();
    if (box.clickedButton() != resign)
        return false;
    m_services.matches.close(match);
    return true;
}

} // namespace quarters

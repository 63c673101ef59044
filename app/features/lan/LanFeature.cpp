#include "app/features/lan/LanFeature.h"

#include "app/features/lan/CannotHostPage.h"
#include "app/features/lan/JoinPage.h"
#include "app/features/lan/PlayerTags.h"
#include "app/shell/ChoicePicker.h"
#include "editor/shared/text/Translated.h"

#include <QMessageBox>
#include <QPushButton>

namespace quarters {

LanFeature::LanFeature(Shell& shell) : m_shell(shell)
{
    connect(shell.addCommand("host", phrase("Lan", "Host"), {Shell::Place::BesidePlay}), &QAction::triggered,
            this, &LanFeature::host);
    connect(shell.addCommand("join", phrase("Lan", "Join"), {Shell::Place::BesidePlay}), &QAction::triggered,
            this, [this] { join({}); });
    m_services.matches.addPlayGuard([this] { return makeWayForGame(); });
    connect(&shell, &Shell::launched, this, [this] {
        if (!m_services.launch.host && m_services.launch.join.isEmpty())
            return;

        const LaunchOptions& launch = m_services.launch;
        if (launch.host && launch.game.isEmpty() && launch.preset.isEmpty()
            && !m_services.selection.game().playsOverLan)
            m_services.selection.select(firstLanGame(m_services.games));
        if (launch.host)
            host();
        else
            join(m_services.launch.join);
    });
}

void LanFeature::host()
{
    MatchPlan plan = ChoicePicker::firstChoice(m_services);
    if (const Problems problems = m_services.selection.inFront().problems; !problems.empty()) {
        m_shell.notify(translated(problems));
        return;
    }
    plan.setup.seed = m_services.launch.seed.value_or(plan.setup.seed);
    m_players.reset();
    listen(plan, m_services.launch.port.value_or(lan::defaultPort));
}

void LanFeature::listen(const MatchPlan& plan, quint16 port)
{
    try {
        auto* opened = new lan::Host(lan::Network(m_services.launch.bind), m_services.games, plan,
                                     party::Room::Seats::Fitted, introduction(), port);
        connect(opened, &lan::Host::duelBegan, this, &LanFeature::beginDuel);
        stayIn(new lan::RoomStay(m_shell, m_players, opened, this));
    } catch (const Refusal& refusal) {
        showDoor([this, plan, problems = refusal.problems()] {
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
    showDoor([this, address = std::move(address)]() mutable {
        auto* page = new lan::JoinPage(m_services, introduction(),
                                       std::exchange(address, {})); // Only the first joins at once.
        connect(page, &lan::JoinPage::backRequested, &m_shell, &Shell::goBack);
        connect(page, &lan::JoinPage::duelBegan, this, &LanFeature::beginDuel);
        connect(page, &lan::JoinPage::entered, this, [this](lan::Attendance* attendance) {
            if (m_page) // Or the player has just left.
                stayIn(new lan::RoomStay(m_shell, m_players, attendance, this));
        });
        return page;
    });
}

party::Visit::Introduction LanFeature::introduction() const
{
    return [this](const GameDefinition& game) { return m_players.wishFor(game); };
}

void LanFeature::showDoor(std::function<QWidget*()> make)
{
    auto* door = new Page(std::move(make), this);
    connect(door, &Page::closed, door, &QObject::deleteLater);
    replacePage(*door);
}

void LanFeature::stayIn(lan::RoomStay* stay)
{
    m_stay = stay;
    connect(stay, &lan::RoomStay::otherRoomWanted, this, [this] { join({}); });
    replacePage(stay->page());
}

void LanFeature::replacePage(Page& page)
{
    if (m_page)
        m_shell.closePage(*m_page);
    m_page = &page;
    connect(m_page, &Page::closed, this, [this] { m_page = nullptr; });
    m_shell.showPage(page);
}

void LanFeature::beginDuel(lan::Peer* peer)
{
    if (!m_page) // The player has just left.
        return;
    dropDuel();
    m_shell.showPage(*m_page); // So that no page lies under the match whose shortcut would close it.
    auto* driver = new lan::LanDriver(peer);
    m_duel = driver;
    connect(driver, &Driver::shownOn, this,
            [this, driver](MatchPage& page) { lan::addPlayerTags(page, *driver, m_services.look); });
    connect(driver, &lan::LanDriver::otherPlayerWanted, this, &LanFeature::dropDuel);
    connect(driver, &Driver::closed, this, [this] {
        m_duel = nullptr;
        if (m_page)
            m_shell.closePage(*m_page);
    });
    connect(peer, &lan::Peer::matchFinished, this, [this, peer] {
        const lan::Lockstep& lockstep = peer->session().lockstep();
        m_services.scores.finish(
            KeptGames::newId(),
            {lockstep.replay(), lockstep.status(), {peer->name(lan::hostSeat), peer->name(lan::guestSeat)}});
    });
    m_services.matches.open(driver);
}

/// Back to the page that it came from.
void LanFeature::dropDuel()
{
    if (!m_duel)
        return;
    m_duel->disconnect(this);
    m_services.matches.close(std::exchange(m_duel, nullptr));
}

/// The others should not be left waiting through a whole other game.
bool LanFeature::makeWayForGame()
{
    Driver* inRoom = m_stay ? m_stay->match() : nullptr;
    const QPointer<Driver> match = m_duel ? m_duel.get() : inRoom;
    if (!match || !match->canPause()
        || (match->phase() != Driver::Phase::Playing && match->phase() != Driver::Phase::Paused))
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

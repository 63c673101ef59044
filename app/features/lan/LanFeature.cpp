#include "app/features/lan/LanFeature.h"

#include "app/features/lan/HostPage.h"
#include "app/features/lan/JoinPage.h"
#include "app/features/lan/PlayerTags.h"
#include "editor/text/Translated.h"

#include <QMessageBox>
#include <QPushButton>

namespace quarters {

LanFeature::LanFeature(Shell& shell) : m_shell(shell)
{
    if (std::ranges::none_of(m_services.games, &GameDefinition::playsOverLan))
        return;
    QAction* hosting = shell.addCommand("host", phrase("Lan", "Host"), {Shell::Place::BesidePlay});
    QAction* joining = shell.addCommand("join", phrase("Lan", "Join"), {Shell::Place::BesidePlay});
    const auto offerWhereTheyApply = [this, hosting, joining] {
        for (QAction* action : {hosting, joining})
            action->setVisible(m_services.selection.game().playsOverLan);
    };
    offerWhereTheyApply();

    connect(&m_services.selection, &Selection::changed, this, offerWhereTheyApply);
    connect(hosting, &QAction::triggered, this, &LanFeature::host);
    connect(joining, &QAction::triggered, this, [this] { join({}); });
    connect(&m_services.settings, &Settings::changed, this, [this] {
        if (m_host)
            m_host->setName(lan::playerName(m_services.settings));
    });
    m_services.matches.addPlayGuard([this] { return makeWayForGame(); });
    connect(&shell, &Shell::launched, this, [this] {
        if (!m_services.launch.host && m_services.launch.join.isEmpty())
            return;
        if (!m_services.selection.game().playsOverLan)
            m_services.selection.select(firstLanGame(m_services.games));
        if (m_services.launch.host)
            host();
        else
            join(m_services.launch.join);
    });
}

void LanFeature::host()
{
    m_services.selection.readPresetAgain();
    if (const Problems& problems = m_services.selection.preset().problems; !problems.empty()) {
        m_shell.notify(translated(problems));
        return;
    }
    MatchPlan plan = m_services.selection.presetPlan();
    plan.lineup = {};
    plan.setup.seed = m_services.launch.seed.value_or(plan.setup.seed);
    replacePage([this, plan] { return makeHostPage(plan); });
    listen(plan, m_services.launch.port.value_or(lan::defaultPort));
    m_shell.showPage(*m_page);
}

void LanFeature::listen(const MatchPlan& plan, quint16 port)
{
    m_host = nullptr;
    try {
        m_host = new lan::Host(lan::Network(m_services.launch.bind), plan,
                               lan::playerName(m_services.settings), port, m_page);
        connect(m_host, &lan::Host::guestJoined, this, &LanFeature::meet);
    } catch (const Refusal& refusal) {
        m_hostProblems = refusal.problems();
    }
}

QWidget* LanFeature::makeHostPage(const MatchPlan& plan)
{
    auto* page = new lan::HostPage(m_services, plan);
    page->showHost(m_host, m_hostProblems);
    connect(page, &lan::HostPage::backRequested, &m_shell, &Shell::goBack);
    connect(page, &lan::HostPage::otherPortWanted, this, [this, page, plan] {
        listen(plan, 0);
        page->showHost(m_host, m_hostProblems);
    });
    return page;
}

void LanFeature::join(QString address)
{
    replacePage([this, address = std::move(address)]() mutable {
        auto* page
            = new lan::JoinPage(m_services, std::exchange(address, {})); // Only the first joins at once.
        connect(page, &lan::JoinPage::backRequested, &m_shell, &Shell::goBack);
        connect(page, &lan::JoinPage::met, this, &LanFeature::meet);
        return page;
    });
    m_shell.showPage(*m_page);
}

void LanFeature::replacePage(std::function<QWidget*()> make)
{
    m_page = new Page(std::move(make), this);
    connect(m_page, &Page::closed, m_page, &QObject::deleteLater);
    connect(m_page, &Page::closed, this, [this] { m_page = nullptr; });
}

void LanFeature::meet(lan::Peer* peer)
{
    if (!m_page) // The player has just left.
        return;
    dropMatch();
    m_shell.showPage(*m_page); // So that no page lies under the match whose shortcut would close it.
    auto* driver = new lan::LanDriver(peer);
    m_match = driver;
    connect(driver, &Driver::shownOn, this,
            [this, driver](MatchPage& page) { lan::addPlayerTags(page, *driver, m_services.look); });
    connect(driver, &lan::LanDriver::otherPlayerWanted, this, &LanFeature::dropMatch);
    connect(driver, &Driver::closed, this, [this] {
        m_match = nullptr;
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
void LanFeature::dropMatch()
{
    if (!m_match)
        return;
    m_match->disconnect(this);
    m_services.matches.close(std::exchange(m_match, nullptr));
}

/// The other player should not be left waiting through a whole other game.
bool LanFeature::makeWayForGame()
{
    if (!m_match || (m_match->phase() != Driver::Phase::Playing && m_match->phase() != Driver::Phase::Paused))
        return true;
    QMessageBox box(QMessageBox::NoIcon, QStringLiteral("Quarters"), {}, QMessageBox::Cancel, &m_shell);
    box.setTextFormat(Qt::PlainText);
    box.setText(
        tr("You are in a match against %1. Starting another game resigns it.").arg(m_match->otherName()));
    QPushButton* resign = box.addButton(tr("Resign"), QMessageBox::DestructiveRole);
    resign->setObjectName("resignAndPlay");
    box.setDefaultButton(QMessageBox::Cancel);
    m_match->setPaused(true); // Now, or the pause that the box causes would dismiss it.
    connect(m_match, &Driver::changed, &box, &QDialog::reject); // The other side has resumed, or gone.
    box.exec();
    if (box.clickedButton() != resign)
        return false;
    m_services.matches.close(m_match);
    return true;
}

} // namespace quarters

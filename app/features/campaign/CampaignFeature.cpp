#include "app/features/campaign/CampaignFeature.h"

#include "app/features/campaign/LevelRun.h"
#include "app/features/campaign/MedalCard.h"
#include "app/features/campaign/Sharing.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/work/WorkPool.h"

namespace quarters {

CampaignFeature::CampaignFeature(Shell& shell) : m_shell(shell)
{
    addLevelCommands();
    addPackEditorCommands();
    connect(&m_receiver, &PackReceiver::resultsArrived, this, &CampaignFeature::showStandings);
    connect(&m_receiver, &PackReceiver::packArrived, this, &CampaignFeature::showInLobby);
    connect(&m_services.packs, &PackCache::choiceWanted, this, &CampaignFeature::chooseInstalled);
    shell.addCloseGuard([this] { return !m_draftGuard || m_draftGuard->mayQuit(); });
    connect(&m_services.matches, &Matches::opened, this, [this](Driver& driver) {
        if (auto* local = qobject_cast<LocalDriver*>(&driver))
            follow(*local);
    });
    connect(&m_services.packs, &PackCache::trouble, this, [this](const Problems& problems) {
        m_shell.notify(tr("Some installed packs cannot be read.") + u'\n' + messagesOf(problems));
    });
    // The lobby and a party list the packs, but reading them can wait until the window is up.
    QTimer::singleShot(std::chrono::milliseconds(700), &m_services.packs, &PackCache::readInstalled);
}

void CampaignFeature::addLevelCommands()
{
    using Place = Shell::Place;
    const auto add
        = [this](const char* name, const Text& text, Place place, const auto& applies, const auto& take) {
              QAction* action = m_shell.addCommand(name, text, {place});
              const std::optional<LevelRef>& level = m_services.selection.level();
              const auto offerIfItApplies
                  = [action, applies, &level] { action->setVisible(level && applies(*level)); };
              connect(&m_services.selection, &Selection::changed, action, offerIfItApplies);
              connect(&m_services.progress, &Progress::changed, action, offerIfItApplies);
              connect(action, &QAction::triggered, this, [take, &level] {
                  if (level)
                      take(LevelRef(*level));
              });
              offerIfItApplies();
          };
    const auto bestOf = [this](const LevelRef& level) { return m_services.progress.wins().best(*level); };
    const auto isInstalled = [](const LevelRef& level) { return !level.owner->isBuiltIn(); };

    // The page of the worlds leads on to their standings.
    add(
        "worlds", phrase("Shell", "Worlds"), Place::BesideLevel,
        [](const LevelRef& level) { return level.owner->hasWorlds(); },
        [this](const LevelRef& level) { showWorlds(level.owner); });
    add(
        "standings", phrase("Shell", "Standings"), Place::BesideLevel,
        [](const LevelRef& level) {
            return !level.owner->hasWorlds() && level.owner->kind != PackEntry::Kind::Daily;
        },
        [this](const LevelRef& level) { showStandings(level.owner); });
    const auto watchProof = [this](const LevelRef& level) { watchAuthor(m_services, level); };
    add(
        "watchAuthor", phrase("Shell", "Watch the &author's run"), Place::LevelMenu,
        [](const LevelRef& level) { return level->result && !level->isProvedBySolver(); }, watchProof);
    add(
        "watchSolver", phrase("Shell", "W&atch the computer's run"), Place::LevelMenu,
        [](const LevelRef& level) { return level->isProvedBySolver(); }, watchProof);
    add("watchBest", phrase("Shell", "Watch your &best run"), Place::LevelMenu, bestOf,
        [this, bestOf](const LevelRef& level) {
            watchEntry(m_services, *this, bestOf(level).value_or(EnteredWin()).entry, tr("Your best"));
        });
    add(
        "editCopy", phrase("Shell", "E&dit a copy"), Place::LevelMenu,
        [](const LevelRef& /*level*/) { return true; },
        [this](const LevelRef& /*level*/) { emit m_services.selection.editWanted(); });
    add("copyInstalledPack", phrase("Shell", "Copy the &pack as a code"), Place::LevelMenu, isInstalled,
        [this](const LevelRef& level) { m_shell.copyAsCode(writePack(level.owner->pack)); });
    add("exportInstalledPack", phrase("Shell", "&Export the pack…"), Place::LevelMenu, isInstalled,
        [this](const LevelRef& level) { exportPack(m_shell, level.owner->pack); });
    add("removePack", phrase("Shell", "&Remove the pack…"), Place::LevelMenu, isInstalled,
        [this](const LevelRef& level) { askToRemove(level.owner); });
}

void CampaignFeature::addPackEditorCommands()
{
    using Place = Shell::Place;
    connect(m_shell.addCommand("openPack", phrase("Shell", "Open a pack…"), {Place::AmongPacks}),
            &QAction::triggered, &m_shell, &Shell::chooseFile);
    connect(m_shell.addCommand("restorePack", phrase("Shell", "Re&store a pack…"),
                               {Place::GameMenu, Place::LevelMenu}),
            &QAction::triggered, this, &CampaignFeature::chooseToRestore);
    connect(m_shell.addCommand("makePack", phrase("Shell", "&Make a pack"),
                               {Place::ViewMenu, Place::AmongPacks}, Qt::CTRL | Qt::Key_K),
            &QAction::triggered, this,
            [this] { m_shell.isOnTop(m_packEditor) ? m_shell.goBack() : m_shell.showPage(m_packEditor); });
    connect(m_shell.addCommand("addToPack", phrase("Shell", "Add to a pack"), {Place::InEditor}),
            &QAction::triggered, this, [this] {
                m_shell.showPage(m_packEditor);
                m_packEditor->add(m_services.selection.game(), m_services.selection.inFront());
            });
}

QWidget* CampaignFeature::makePackEditor()
{
    if (!m_open) {
        Problems unread;
        m_open = std::make_unique<OpenPack>(m_services, unread);
        if (!unread.empty())
            m_shell.notify(messagesOf(unread));
        m_draftGuard = std::make_unique<DraftGuard>(m_shell, *m_open);
    }
    return new PackEditor(m_shell, *m_open);
}

void CampaignFeature::leadBackOnceProved(LocalDriver& driver)
{
    connect(&driver, &Driver::shownOn, this, [this, &driver](MatchPage& page) {
        connect(&page, &MatchPage::resultWorded, this, [&driver](OverlayCard& card) {
            const std::optional<Win> win = Win::of(driver.session().match());
            if (win && win->isHinted)
                card.detail = translated(phrase("Packs", "A win with hints is no proof."));
            if (!win || win->isHinted)
                return;
            card.title = tr("Proved!");
            std::ranges::rotate(card.steps, card.steps.end() - 1);
        });
    });
}

/// However a game was started, it is a level's if it can earn that level's medal.
void CampaignFeature::follow(LocalDriver& driver)
{
    const MatchPlan& plan = driver.session().plan();
    if (plan.origin != Origin::Ordinary || !plan.lineup.front().empty())
        return;
    if (m_shell.isOnTop(m_packEditor)) {
        leadBackOnceProved(driver);
        return;
    }
    const Selection& selection = m_services.selection;
    const std::optional<LevelRef>& level = selection.level();
    if (!level && plan.setup.rules == selection.preset().preset.rules) {
        giveMedalsOfMode(driver); // Free play stays free play, even if a pack has the same rules.
        return;
    }
    if (level && (*level)->key.admits(LevelKey::of(plan)))
        runLevel(driver, *level);
    else
        m_services.packs.findLevel(plan, &driver,
                                   [this, &driver](const LevelRef& found) { runLevel(driver, found); });
}

void CampaignFeature::giveMedalsOfMode(LocalDriver& driver)
{
    m_services.packs.builtIn(PackEntry::Kind::Modes); // They are read by the time that the game ends.
    connect(&driver, &Driver::shownOn, this, [this, &driver](MatchPage& page) {
        connect(&page, &MatchPage::resultShown, this, [this, &driver, &page] {
            const std::optional<Win> win = Win::of(driver.session().match());
            const auto mode = m_services.packs.standardMode(LevelKey::of(driver.session().plan()));
            if (const std::optional<Win> proof = mode ? (*mode)->result : std::nullopt; win && mode && proof)
                page.area().overlay().addToCard(
                    new MedalCard(m_services.look, *win, *proof, (*mode)->ranking));
        });
    });
}

void CampaignFeature::runLevel(LocalDriver& driver, const LevelRef& level)
{
    auto* run = new LevelRun(m_services, driver, level);
    connect(run, &LevelRun::standingsWanted, this, [this, &driver](const SharedPack& pack) {
        showStandings(pack);
        m_services.matches.close(&driver);
    });
    connect(run, &LevelRun::endingWanted, this, [this, &driver](const SharedPack& pack) {
        showWorlds(pack);
        m_services.matches.close(&driver);
    });
    // If its pack had to be read first, the game is showing already.
    if (auto* page = qobject_cast<MatchPage*>(m_shell.currentPage());
        page != nullptr && &page->driver() == &driver)
        run->addTo(*page);
}

void CampaignFeature::showWorlds(const SharedPack& pack)
{
    m_shell.closePage(m_worlds);
    m_worlds.discardWidget();
    m_packOfWorlds = pack;
    m_shell.showPage(m_worlds);
}

QWidget* CampaignFeature::makeWorldsPage()
{
    auto* page = new WorldsPage(m_shell, m_packOfWorlds);
    connect(page, &WorldsPage::standingsWanted, this, &CampaignFeature::showStandings);
    // Queued, since it deletes the page whose button was pressed.
    connect(page, &WorldsPage::worldsWanted, this, &CampaignFeature::showWorlds, Qt::QueuedConnection);
    return page;
}

void CampaignFeature::showStandings(const SharedPack& pack)
{
    m_shell.closePage(m_standings);
    m_standings.discardWidget();
    m_packOfStandings = pack;
    m_shell.showPage(m_standings);
}

void CampaignFeature::showInLobby(const SharedPack& pack)
{
    if (m_shell.showsAGame()) // Going to the lobby would end it.
        return;
    m_services.selection.select(m_services.progress.firstOpen(pack));
    m_shell.goHome();
}

void CampaignFeature::chooseInstalled()
{
    Problems toldAlready;
    pickPack(m_shell, tr("All packs"), tr("Open"), m_services.packs.packStore().installed(toldAlready),
             [this](const PackListing& listing) {
                 m_services.packs.read(listing, std::bind_front(&CampaignFeature::showInLobby, this));
             });
}

void CampaignFeature::chooseToRestore()
{
    Problems unread;
    const PackListings deleted = m_services.packs.packStore().deleted(unread);
    if (deleted.empty()) {
        m_shell.notify(unread.empty() ? tr("No pack has been replaced or removed.") : messagesOf(unread));
        return;
    }
    pickPack(m_shell, tr("Restore a pack"), tr("Restore"), deleted, [this](const PackListing& listing) {
        whenDone(
            QtConcurrent::run(workPool(), &PackStore::restore, m_services.packs.packStore(), listing), this,
            [this](const SharedPack& pack) {
                m_services.packs.add(pack);
                showInLobby(pack);
            },
            [this](const Problems& problems) { m_shell.notify(messagesOf(problems)); });
    });
}

void CampaignFeature::askToRemove(const SharedPack& pack)
{
    askToConfirm(
        m_shell,
        tr("Remove the pack \"%1\"? Your scores stay, and the Game menu can restore it.").arg(pack->title()),
        tr("Remove"), [this, pack] { attemptOrTell(m_shell, [&] { m_services.packs.remove(pack); }); });
}

} // namespace quarters

#include "app/features/campaign/CampaignFeature.h"

#include "app/features/campaign/Checking.h"
#include "app/features/campaign/LevelRun.h"
#include "app/features/campaign/Sharing.h"
#include "app/formats/FileKind.h"
#include "editor/text/Translated.h"

namespace quarters {

CampaignFeature::CampaignFeature(Shell& shell) : m_shell(shell)
{
    addLevelCommands();
    addWorkshopCommands();
    shell.addOpener([this](const Opened& opened) { return open(opened); });
    connect(&m_services.matches, &Matches::opened, this, [this](Driver& driver) {
        if (auto* local = qobject_cast<LocalDriver*>(&driver))
            follow(*local);
    });
    connect(&m_services.packs, &PackShelf::trouble, this, [this](const Problems& problems) {
        m_shell.notify(tr("Some installed packs cannot be read.") + u'\n' + messagesOf(problems));
    });
    // So that a kept game finds its level. It can wait until the window is up.
    QTimer::singleShot(std::chrono::milliseconds(700), &m_services.packs, &PackShelf::readInstalled);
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
    const auto isProved = [](const LevelRef& level) { return level->result.has_value(); };
    const auto bestOf = [this](const LevelRef& level) { return m_services.progress.wins().best(*level); };
    const auto isInstalled
        = [](const LevelRef& level) { return level.owner->kind == PackEntry::Kind::Installed; };

    add("standings", phrase("Shell", "Standings"), Place::BesideLevel, isProved,
        [this](const LevelRef& level) { showStandings(level.owner); });
    add("watchAuthor", phrase("Shell", "Watch the &author's run"), Place::LevelMenu, isProved,
        [this](const LevelRef& level) { watchAuthor(m_services, level); });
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

void CampaignFeature::addWorkshopCommands()
{
    using Place = Shell::Place;
    connect(m_shell.addCommand("openPack", phrase("Shell", "Open a pack…"), {Place::AmongPacks}),
            &QAction::triggered, &m_shell, &Shell::chooseFile);
    connect(m_shell.addCommand("makePack", phrase("Shell", "&Make a pack"),
                               {Place::ViewMenu, Place::AmongPacks}, Qt::CTRL | Qt::Key_K),
            &QAction::triggered, this,
            [this] { m_shell.isOnTop(m_workshop) ? m_shell.goBack() : m_shell.showPage(m_workshop); });
    connect(m_shell.addCommand("addToPack", phrase("Shell", "Add to a pack"), {Place::InEditor}),
            &QAction::triggered, this, [this] {
                m_shell.showPage(m_workshop);
                m_workshop->add(m_services.selection.game(), m_services.selection.inFront());
            });
}

QWidget* CampaignFeature::makeWorkshop()
{
    if (!m_open) {
        Problems unread;
        m_open = std::make_unique<OpenPack>(m_services, unread);
        if (!unread.empty())
            m_shell.notify(messagesOf(unread));
        connect(m_open.get(), &OpenPack::savingFailed, this, [this](const Problems& problems) {
            m_shell.notify(tr("The pack is not saved.") + u'\n' + messagesOf(problems));
        });
    }
    return new PackWorkshop(m_shell, *m_open);
}

void CampaignFeature::leadBackOnceProved(LocalDriver& driver)
{
    connect(&driver, &Driver::shownOn, this, [this, &driver](MatchPage& page) {
        connect(&page, &MatchPage::resultWorded, this, [this, &driver](OverlayCard& card) {
            if (!Win::of(driver.session().match()))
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
    if (m_shell.isOnTop(m_workshop)) {
        leadBackOnceProved(driver);
        return;
    }
    const Selection& selection = m_services.selection;
    std::optional<LevelRef> level = selection.level();
    if (!level && plan.setup.rules == selection.preset().preset.rules)
        return; // Free play stays free play, even if a pack has the same rules.
    if (!level || !(*level)->key.admits(LevelKey::of(plan)))
        level = m_services.packs.levelOf(plan);
    if (!level)
        return;
    connect(new LevelRun(m_services, driver, *level), &LevelRun::standingsWanted, this,
            [this, &driver](const SharedPack& pack) {
                showStandings(pack);
                m_services.matches.close(&driver);
            });
}

bool CampaignFeature::open(const Opened& opened)
{
    const FileKind kind = kindOfFile(opened.text);
    if (kind == FileKind::Pack)
        receivePack(opened);
    else if (kind == FileKind::Results)
        receiveResults(opened);
    return kind == FileKind::Pack || kind == FileKind::Results;
}

void CampaignFeature::receivePack(const Opened& opened)
{
    checkWithProgress(
        m_shell, tr("Checking the proofs…"),
        [text = opened.text, library = m_services.packs.library()](const PackChecker::Progress& progress) {
            Pack pack = PackChecker(library.games(), progress).proved(readPack(text, library.games()));
            const PackLibrary::Namesake namesake = library.namesakeOf(pack);
            return std::pair(std::move(pack), namesake);
        },
        [this](const std::pair<Pack, PackLibrary::Namesake>& received) {
            const auto take = [this, received] {
                install(received.first, received.second != PackLibrary::Namesake::None);
            };
            if (received.second != PackLibrary::Namesake::Unrelated) {
                take();
                return;
            }
            askToConfirm(m_shell,
                         tr("You have a pack called \"%1\" with quite other levels. Replace it?")
                             .arg(shownPresetName(received.first.name)),
                         tr("Replace"), take);
        },
        [this, path = opened.path](const Problems& problems) { m_shell.tellCannotOpen(path, problems); });
}

void CampaignFeature::install(const Pack& pack, bool replaces)
{
    SharedPack installed;
    if (!attemptOrTell(m_shell, [&] { installed = m_services.packs.install(pack); }))
        return;
    m_shell.notify((replaces ? tr("Updated the pack \"%1\". Levels that did not change keep their medals.")
                             : tr("Installed the pack \"%1\". It is under Packs in the lobby."))
                       .arg(installed->title()));
    if (m_shell.showsAGame()) // Which is not ours to end.
        return;
    m_services.selection.select(m_services.progress.firstOpen(installed));
    m_shell.goHome();
}

void CampaignFeature::receiveResults(const Opened& opened)
{
    checkWithProgress(
        m_shell, tr("Checking the runs…"),
        [text = opened.text, library = m_services.packs.library()](const PackChecker::Progress& progress) {
            const PackResults results = readResults(text);
            PackChecker(library.games(), progress).proved(results);
            library.keep(results);
            const std::vector<SharedPack> packs = library.all().packs;
            const auto found = std::ranges::find_if(packs, [&](const SharedPack& entry) {
                return isSamePack(entry->pack, {results.pack, results.author});
            });
            return std::pair(results, found != packs.end() ? *found : nullptr);
        },
        [this](const std::pair<PackResults, SharedPack>& received) {
            const auto& [results, pack] = received;
            if (pack) {
                showStandings(pack);
                m_shell.notify(
                    tr("The results of %1 are in the standings.").arg(shownPresetName(results.player)));
                return;
            }
            m_shell.notify(tr("The results of %1 are kept, but the pack \"%2\" is not installed. Open it to "
                              "see the standings.")
                               .arg(shownPresetName(results.player), shownPresetName(results.pack)));
        },
        [this, path = opened.path](const Problems& problems) { m_shell.tellCannotOpen(path, problems); });
}

void CampaignFeature::showStandings(const SharedPack& pack)
{
    m_shell.closePage(m_standings);
    m_standings.discardWidget();
    m_packOfStandings = pack;
    m_shell.showPage(m_standings);
}

void CampaignFeature::askToRemove(const SharedPack& pack)
{
    askToConfirm(m_shell,
                 tr("Remove the pack \"%1\"? Your scores stay, and count again if you install it again.")
                     .arg(pack->title()),
                 tr("Remove"),
                 [this, pack] { attemptOrTell(m_shell, [&] { m_services.packs.remove(pack); }); });
}

} // namespace quarters

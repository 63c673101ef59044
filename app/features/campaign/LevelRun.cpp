#include "app/features/campaign/LevelRun.h"

#include "app/features/campaign/DailyCard.h"
#include "app/features/campaign/MedalCard.h"
#include "app/formats/ReplayFormat.h"
#include "editor/shared/widgets/Widgets.h"

#include <QLabel>

namespace quarters {

void watchAuthor(Services& services, const LevelRef& level)
{
    emit services.matches.fileWatchWanted(level->proof, level.prover());
}

LevelRun::LevelRun(Services& services, LocalDriver& driver, LevelRef level)
    : QObject(&driver)
    , m_services(services)
    , m_driver(driver)
    , m_level(std::move(level))
{
    connect(&driver, &Driver::shownOn, this, &LevelRun::addTo);
    const QString ghost = services.settings.choice(setting::ghost, setting::ghostChoices);
    if (driver.ghost() != nullptr || ghost == u"none")
        return;
    // A daily level is new to everyone, so the proof is raced until there is a run of one's own.
    if (m_level->result && (ghost == u"author" || (isDaily() && !m_wasWon)))
        race(m_level->proof, m_level.prover());
    if (ghost != u"author" || !m_level->result) {
        // The last game may be the best now.
        connect(&driver, &LocalDriver::restarted, this, &LevelRun::raceOwnBest);
        raceOwnBest();
    }
}

void LevelRun::addTo(MatchPage& page)
{
    introduce(page);
    connect(&page, &MatchPage::resultWorded, this, &LevelRun::addSteps);
    connect(&page, &MatchPage::resultShown, this, [this, &page] { addToResult(page.area().overlay()); });
}

void LevelRun::introduce(MatchPage& page) const
{
    QLabel* title = withName("levelTitle", makeLabel(m_level.title(), TextRole::Caption));
    title->setAlignment(Qt::AlignCenter);
    title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    title->setContentsMargins(0, 4, 0, 0);
    page.addHeader(title);
    // After midnight a daily level is no longer today's.
    connect(&m_driver, &LocalDriver::restarted, title, [this, title] { title->setText(m_level.title()); });
}

void LevelRun::raceOwnBest()
{
    const OwnerId player = m_driver.seating().places.front().owner;
    if (player == guestOwner)
        return;
    m_services.scores.ask(
        this,
        [player, level = m_level, raced = m_racedEntry](ScoreStore& store, KeptGames& /*kept*/) {
            const std::optional<EnteredWin> best = Wins::read(store, player).best(*level);
            return best && best->entry != raced
                ? std::optional(std::pair(best->entry, store.replayFile(best->entry)))
                : std::nullopt;
        },
        [this](const std::optional<std::pair<qint64, std::string>>& best) {
            if (!best)
                return;
            m_racedEntry = best->first;
            race(best->second, tr("Your best"));
        },
        ScoreService::ignoreFailure);
}

void LevelRun::race(const std::string& replay, const QString& name)
{
    loadGhost(
        replay, m_services.games, 0, name, this, [this](const Ghost& ghost) { m_driver.race(ghost); },
        ScoreService::ignoreFailure);
}

void LevelRun::addSteps(OverlayCard& card)
{
    if (!Win::of(m_driver.session().match())) {
        const auto watch = [this] { watchAuthor(m_services, m_level); };
        if (m_level->result)
            card.steps.insert(
                card.steps.end() - 1,
                {"watchAuthor",
                 m_level->isProvedBySolver() ? tr("Watch the computer") : tr("Watch the author"), watch});
    } else if (endsItsCampaign()) {
        card.steps.insert(card.steps.begin(),
                          {"ending", tr("The ending"), [this] { emit endingWanted(m_level.owner); }});
    } else if (const std::optional<LevelRef> next = m_services.progress.after(m_level)) {
        card.steps.insert(card.steps.begin(),
                          {"nextLevel", tr("Next level"), [&services = m_services, level = *next] {
                               services.selection.select(level);
                               services.matches.play(services.selection.plan());
                           }});
    } else if (!isDaily()) {
        card.steps.insert(card.steps.begin(),
                          {"standings", tr("Standings"), [this] { emit standingsWanted(m_level.owner); }});
    }
}

void LevelRun::addToResult(Overlay& overlay) const
{
    const std::optional<Win> win = Win::of(m_driver.session().match());
    if (const std::optional<Win>& proof = m_level->result; win && proof)
        overlay.addToCard(new MedalCard(m_services.look, *win, *proof, m_level->ranking));
    if (win && isDaily())
        overlay.addToCard(new DailyCard(m_services, m_level, *win));
}

/// The win that has just been played may not be on the disk yet.
bool LevelRun::endsItsCampaign() const
{
    const std::vector<PackLevel>& levels = m_level.owner->pack.levels;
    const auto isWon = [this](const PackLevel& level) {
        return &level == &*m_level || m_services.progress.wins().best(level);
    };
    return m_level.owner->hasWorlds() && std::ranges::all_of(levels, isWon)
        && (!m_wasWon || m_level.index + 1 == levels.size());
}

} // namespace quarters

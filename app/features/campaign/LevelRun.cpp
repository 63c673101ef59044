#include "app/features/campaign/LevelRun.h"

#include "app/formats/ReplayFormat.h"
#include "app/ui/cards/MedalArt.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Layouts.h"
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
    if (ghost == u"author" && m_level->result) {
        race(m_level->proof, m_level.prover());
    } else {
        // The last game may be the best now.
        connect(&driver, &LocalDriver::restarted, this, &LevelRun::raceOwnBest);
        raceOwnBest();
    }
}

void LevelRun::addTo(MatchPage& page)
{
    introduce(page);
    connect(&page, &MatchPage::resultWorded, this, &LevelRun::addSteps);
    connect(&page, &MatchPage::resultShown, this, [this, &page] {
        if (const std::optional<Win> win = Win::of(m_driver.session().match()); win && m_level->result)
            page.area().overlay().addToCard(makeMedals(*win));
    });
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
    } else if (const std::optional<LevelRef> next = m_services.progress.after(m_level)) {
        card.steps.insert(card.steps.begin(),
                          {"nextLevel", tr("Next level"), [&services = m_services, level = *next] {
                               services.selection.select(level);
                               services.matches.play(services.selection.plan());
                           }});
    } else if (m_level->result) {
        card.steps.insert(card.steps.begin(),
                          {"standings", tr("Standings"), [this] { emit standingsWanted(m_level.owner); }});
    }
}

QWidget* LevelRun::makeMedals(const Win& win) const
{
    const Medal medal = medalFor(win, m_level->result, m_level->ranking);
    QLabel* name = withName(
        "medal", makeLabel(translated(nameOf(medal, m_level->isProvedBySolver())), TextRole::Heading));
    name->setAlignment(Qt::AlignCenter);
    auto* ladder = new MedalLadder(m_services.look);
    ladder->display(m_level->result.value_or(win), m_level->ranking, medal);
    auto* medals = new QWidget;
    QLabel* gap = withName("medalGap", makeLabel({}, TextRole::Muted));
    gap->setAlignment(Qt::AlignCenter);
    layOutColumn(medals, 2, {name, ladder, gap});
    const auto next = static_cast<Medal>(static_cast<int>(medal) + 1);
    const std::optional<Win> mark
        = medal < Medal::Author ? markFor(next, m_level->result.value_or(win)) : std::nullopt;
    if (win.isHinted)
        gap->setText(tr("A run with hints earns only bronze."));
    else if (mark)
        gap->setText(tr("%1 from the next medal").arg(translated(gapTo(*mark, win, m_level->ranking))));
    gap->setHidden(!mark);
    return medals;
}

} // namespace quarters

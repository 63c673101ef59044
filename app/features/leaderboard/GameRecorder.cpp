#include "app/features/leaderboard/GameRecorder.h"

#include "editor/shared/text/Translated.h"

#include <algorithm>
#include <span>

namespace quarters {

namespace {

/// A crash may cost ten seconds of play. Copying twice as often leaves time for a slow disk.
constexpr Ticks ticksBetweenCopies = Ticks{5} * ticksPerSecond;

bool hasPersonPressed(const Replay& replay)
{
    return std::ranges::any_of(replay.inputs, [&](const TimedEvent& input) {
        return input.event.pressed && replay.plan.lineup[input.event.seat].empty();
    });
}

} // namespace

bool isWorthKeeping(const MatchPlan& plan)
{
    const auto seats = std::span(plan.lineup).first(plan.setup.format().seats);
    return plan.origin != Origin::TestPlay && !isPractice(plan)
        && std::ranges::any_of(seats, &std::string::empty);
}

GameRecorder::GameRecorder(Services& services, LocalDriver& driver)
    : QObject(&driver)
    , m_services(services)
    , m_driver(driver)
{
    connect(&driver, &LocalDriver::restarted, this, &GameRecorder::begin);
    connect(&driver, &LocalDriver::stepped, this, [this] { keepCopy(ticksBetweenCopies); });
    connect(&driver, &LocalDriver::setAside, this, &GameRecorder::setAside);
    connect(&driver, &LocalDriver::ended, this,
            [this] { m_services.scores.finish(m_driver.id(), played()); });
    connect(&driver, &Driver::changed, this, [this] {
        if (m_driver.phase() == Driver::Phase::Paused)
            keepCopy(0);
    });
    connect(&services.scores, &ScoreService::placed, this,
            [this](const QString& id, const Placings& placings) {
                if (id != m_driver.id())
                    return;
                m_placings = placings;
                if (m_form)
                    m_form->showPlacings(placings);
            });
    connect(&driver, &Driver::shownOn, this, [this](MatchPage& page) {
        connect(&m_driver, &LocalDriver::restarted, &page, [this, &page] { showBest(page); });
        connect(&m_driver, &LocalDriver::stepped, &page, [this, &page] { announceNewBest(page); });
        connect(&page, &MatchPage::resultWorded, this, &GameRecorder::offerToWatch);
        connect(&page, &MatchPage::resultShown, this, [this, &page] { showPlacing(page); });
        showBest(page);
    });
    begin();
}

void GameRecorder::begin()
{
    m_placings.clear();
    m_begunOn = QDate::currentDate();
    m_keptAt = session().match().ticks();
}

void GameRecorder::keepCopy(Ticks ifOlderThan)
{
    if (session().match().ticks() - m_keptAt <= ifOlderThan || !isWorthKeeping(session().plan()))
        return;
    m_keptAt = session().match().ticks();
    m_services.scores.keep(m_driver.id(), played(), KeptGames::Hold::StillPlaying);
}

void GameRecorder::setAside()
{
    if (!isWorthKeeping(session().plan()))
        m_services.scores.finish(m_driver.id(), played());
    else if (hasPersonPressed(session().replay()))
        m_services.scores.keep(m_driver.id(), played(), KeptGames::Hold::LetGo);
    else
        m_services.scores.discard(m_driver.id());
}

void GameRecorder::showBest(MatchPage& page)
{
    const MatchFormat& format = session().match().format();
    if (isPractice(session().plan())) {
        page.setExtraReadouts({{phrase("Scores", "Not ranked"), phrase("Scores", "Practice"), Color::Muted}});
        return;
    }
    if (format.ranking == Ranking::Duel || format.seats == 0)
        return;
    const auto show = [this, &page, ranking = format.ranking](const std::optional<Entry>& best) {
        // Only the end can tell whether a time or a win has been beaten.
        const bool goesByScore = best
            && (ranking == Ranking::HighestScore
                || (ranking == Ranking::GoalFirst && best->outcome != Outcome::Won));
        m_scoreToBeat = goesByScore ? std::optional(best->score) : std::nullopt;
        const Text value = best ? resultText(*best, ranking) : Text::literal("–");
        page.setExtraReadouts({{phrase("Scores", "Best"), value, Color::Yellow}});
    };
    show({}); // At once, so that the other readouts need not move aside later.
    const TableKey table = TableKey::of(session().plan(), firstPerson(session().plan()));
    m_services.scores.ask(
        &page, [table](ScoreStore& store, KeptGames& /*kept*/) { return store.best(table); }, show,
        ScoreService::ignoreFailure);
}

void GameRecorder::announceNewBest(MatchPage& page)
{
    if (!m_scoreToBeat || std::ranges::max(session().match().status().scores) <= *m_scoreToBeat)
        return;
    page.setExtraReadouts(
        {{phrase("Scores", "Old best"), Text::number(*std::exchange(m_scoreToBeat, {})), Color::Muted}});
    page.announce(translated(phrase("Scores", "New best!")));
}

void GameRecorder::offerToWatch(OverlayCard& card)
{
    card.steps.insert(card.steps.end() - 1,
                      {"watch", translated(phrase("Scores", "Watch")), [this] {
                           const PlayedGame game = played();
                           emit m_services.matches.watchWanted(game.replay,
                                                               game.names[firstPerson(game.replay.plan)], 0);
                       }});
}

void GameRecorder::showPlacing(MatchPage& page)
{
    Overlay& overlay = page.area().overlay();
    const PlayedGame game = played();
    if (game.results().empty()) {
        // Without a note, the score on the card would look as if it had been entered.
        if (countsOnlyWins(session().match().format().ranking) || isPractice(session().plan())) {
            QLabel* note = makeLabel(translated(game.whyNoResults()), TextRole::Muted);
            note->setObjectName("notEntered");
            note->setAlignment(Qt::AlignCenter);
            note->setWordWrap(true);
            overlay.addToCard(note);
        }
        return;
    }

    // A party gave its names on joining, and a designer wants to get back to the editor.
    const bool isParty = m_driver.seating().isGathered && session().match().format().seats > 1;
    if (isParty || isTestPlay(session().plan().origin))
        return;
    auto* form = new PlacingForm(game, page);
    form->showPlacings(m_placings);
    m_form = form;
    connect(form, &PlacingForm::completed, &overlay, &Overlay::focusPrimaryStep);
    const Profile* first = m_services.profiles.withId(firstProfile);
    const bool isFirstNameless = first != nullptr && first->name.isEmpty();
    connect(form, &PlacingForm::named, this,
            [this, isFirstNameless, id = m_driver.id(), owners = game.owners](int seat, const QString& name) {
                if (isFirstNameless && owners[seat] == firstProfile)
                    nameFirstProfile(name);
                reassign(id, seat, m_services.profiles.corrected(owners[seat], name));
            });
    overlay.addToCard(form);
}

/// This is how somebody who lives alone gets a name, without ever hearing of profiles.
void GameRecorder::nameFirstProfile(const QString& name)
try {
    if (!name.isEmpty() && m_services.profiles.named(name) == nullptr)
        m_services.profiles.rename(firstProfile, name);
} catch (const Refusal& refusal) {
    emit m_driver.warned(translated(refusal.problems()));
}

void GameRecorder::reassign(const QString& id, int seat, const Participant& person)
{
    m_services.scores.reassign(id, seat, person);
    Seating seating = m_driver.seating();
    const auto place = std::ranges::find(seating.places, seat, &Seating::Place::seat);
    if (const auto index = static_cast<int>(place - seating.places.begin()); index > 0)
        m_services.settings.set(setting::nameAtKeys(index), person.name);
    if (id == m_driver.id()) {
        place->name = person.name;
        place->owner = person.owner;
        m_driver.seat(std::move(seating));
    }
}

PlayedGame GameRecorder::played() const
{
    PlayedGame game{.replay = session().replay(), .status = session().match().status(), .begunOn = m_begunOn};
    for (const Seating here = m_driver.seating(); const Seating::Place& place : here.places)
        game.setParticipant(place.seat, {place.name, place.owner});
    return game;
}

} // namespace quarters

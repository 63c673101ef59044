#include "app/features/lobby/Party.h"

#include "app/cups/CupButton.h"
#include "app/cups/CupCard.h"
#include "app/cups/CupPage.h"
#include "app/ui/play/MatchPage.h"
#include "editor/shared/text/Translated.h"
#include "gamecore/game/Seats.h"
#include "gamecore/party/Heats.h"
#include "gamecore/party/Sides.h"

#include <numeric>

namespace quarters {

Party::Party(Shell& shell) : m_shell(shell)
{
    connect(&m_joined, &JoinedPlayers::changed, this, &Party::changed);
    connect(&m_joined, &JoinedPlayers::namesChanged, this, &Party::changed);
}

void Party::choose(const MatchPlan& plan)
{
    m_choice = plan;
    emit changed();
}

std::vector<JoinedPlayers::Person> Party::people() const
{
    return m_joined.people().empty() ? std::vector<JoinedPlayers::Person>{{0, {}}} : m_joined.people();
}

int Party::computers() const
{
    return m_computers.value_or(
        std::max(0, choice().setup.format().seats - static_cast<int>(people().size())));
}

void Party::setComputers(std::optional<int> count)
{
    m_computers = count;
    emit changed();
}

std::string Party::computerKind() const
{
    const GameDefinition& game = *choice().setup.game;
    return std::ranges::count(game.players, m_computerKind, &PlayerKind::key) > 0 ? m_computerKind
                                                                                  : game.everydayPlayer;
}

void Party::setComputerKind(const std::string& kind)
{
    m_computerKind = kind;
    emit changed();
}

std::vector<party::Entrant> Party::entrants() const
{
    const GameDefinition& game = *choice().setup.game;
    std::vector<party::Entrant> all;
    for (const JoinedPlayers::Person& person : people()) {
        const QString name = m_joined.participantAt(person).name;
        all.push_back({{.key = m_joined.keyOf(person)},
                       (name.isEmpty() ? m_joined.controlsOf(person, game) : name).toStdString()});
    }
    // A game that needs rivals gets one, whatever number was chosen, unless a cup has its players already.
    const int fewest
        = cupTable().fixesTeams() ? 0 : game.format(withSeats(game, choice().setup.rules, 1)).seats;
    const int count = std::max(computers(), fewest - static_cast<int>(all.size()));
    for (party::PersonKey key = 0; std::cmp_less(key, count); ++key)
        all.push_back({.id = party::PersonId::ofComputer(key),
                       .name = party::nameOfComputer(key),
                       .computer = computerKind()});
    for (std::size_t place = 0; party::Entrant & entrant : all) {
        entrant.color = partyColors.at(place % partyColors.size());
        if (m_teamCount > 0)
            entrant.team = m_teams.contains(entrant.id) ? m_teams.at(entrant.id)
                                                        : 1 + static_cast<int>(place) % m_teamCount;
        if (const std::optional<int> known
            = m_cup && isInCup() ? m_cup->cup.placeOf(entrant.id) : std::nullopt) {
            entrant.color = m_cup->cup.entrants[*known].color;
            entrant.team = m_cup->cup.entrants[*known].team;
        }
        ++place;
    }
    return all;
}

void Party::formTeams(int count)
{
    m_teamCount = count;
    m_teams.clear();
    emit changed();
}

void Party::moveToNextTeam(const party::Entrant& entrant)
{
    m_teams[entrant.id] = 1 + entrant.team % m_teamCount;
    emit changed();
}

void Party::holdCup(const KeptCup& cup)
{
    const std::vector<party::Entrant>& known = cup.cup.entrants;
    m_computers = computers();
    if (!known.empty()) {
        m_computers = static_cast<int>(
            std::ranges::count_if(known, [](const party::Entrant& one) { return !one.computer.empty(); }));
        m_teamCount = teamCountOf(known);
        m_teams.clear();
        for (const party::Entrant& entrant : known) {
            m_teams[entrant.id] = entrant.team;
            m_computerKind = entrant.computer.empty() ? m_computerKind : entrant.computer;
        }
    }
    m_cup = cup;
    emit changed();
}

void Party::skipCupRound()
{
    if (m_cup)
        skipRound(m_cup->cup, entrants());
    noteChange();
}

void Party::dropCup()
{
    m_cup.reset();
    emit changed();
}

void Party::noteChange()
{
    if (m_cup) {
        updateNames(m_cup->cup, entrants());
        keepCupOrTell(m_shell, m_cup->path, m_cup->cup);
    }
    emit changed();
}

std::vector<std::size_t> Party::playersAmong(const std::vector<party::Entrant>& all) const
{
    const Setup setup = choice().setup;
    const int seats
        = setup.game->format(withSeats(*setup.game, setup.rules, static_cast<int>(all.size()))).seats;
    if (m_cup && isInCup())
        return nextHeat(m_cup->cup, all, seats);
    std::vector<std::size_t> first(std::min<std::size_t>(all.size(), seats));
    std::iota(first.begin(), first.end(), 0);
    return first;
}

Party::NextMatch Party::nextMatch() const
{
    const std::vector<party::Entrant> all = entrants();
    const std::vector<JoinedPlayers::Person> everyone = people();
    std::vector<JoinedPlayers::Person> playing;
    std::vector<party::Entrant> computerPlayers;
    const std::vector<std::size_t> players = playersAmong(all);
    for (const std::size_t place : players) {
        if (place < everyone.size())
            playing.push_back(everyone[place]);
        else
            computerPlayers.push_back(all[place]);
    }

    NextMatch next{choice()};
    const GameDefinition& game = *next.plan.setup.game;
    next.plan.setup = Setup::of(
        game, withSeats(game, next.plan.setup.rules, static_cast<int>(players.size())), freshSeed());
    next.seating = m_joined.seatIn(next.plan, playing, computerKind());
    if (next.plan.setup.format().seats != std::ssize(players))
        return next;
    next.seated = std::move(computerPlayers);
    for (const Seating::Place& place : next.seating.places) {
        const auto person = std::ranges::find(everyone, JoinedPlayers::Person{place.keySet, place.pad});
        next.seated.insert(next.seated.begin() + place.seat, all[person - everyone.begin()]);
    }
    formSides(next.plan.setup, next.seated);
    if (isInCup())
        next.seating.colors = colorsOf(next.seated, next.plan.setup.format());
    return next;
}

QString Party::whoIsMissing() const
{
    const std::vector<party::Entrant> here = entrants();
    QStringList names;
    for (const party::Entrant& entrant : m_cup ? m_cup->cup.entrants : std::vector<party::Entrant>()) {
        if (std::ranges::count(here, entrant.id, &party::Entrant::id) == 0)
            names << QString::fromStdString(entrant.name);
    }
    return names.isEmpty() ? QString() : tr("Yet to join: %1").arg(names.join(QStringLiteral("  ·  ")));
}

QString Party::outlook() const
{
    const NextMatch next = nextMatch();
    if (next.seated.empty())
        return tr("Those who have yet to play this level are not here. Let them join, or skip the level.");
    QStringList names;
    for (const party::Entrant& entrant : next.seated)
        names << QString::fromStdString(entrant.name);
    return tr("Next: %1, %2")
               .arg(translated(next.plan.setup.game->title), translatedPresetWords(next.plan.presetName))
        + u'\n' + names.join(u", ");
}

void Party::play()
{
    if (m_joined.people().empty()) // Enter and Enter again must start a game, as everywhere.
        m_joined.add({0, {}});
    NextMatch next = nextMatch();
    if (isInCup() && next.seated.empty())
        return;
    const LocalDriver* before = m_services.matches.localGame();
    m_services.matches.playSeated(Session(next.plan), std::move(next.seating));
    if (LocalDriver* driver = m_services.matches.localGame();
        driver != nullptr && driver != before && isInCup())
        followHeat(*driver, next.seated);
}

/// The first game that is played to its end counts.
void Party::followHeat(LocalDriver& driver, const std::vector<party::Entrant>& seated)
{
    auto* counter = new QObject(&driver);
    connect(&driver, &LocalDriver::ended, counter, [this, &driver, counter, seated] {
        if (!driver.session().match().isOver() || !m_cup)
            return;
        driver.disconnect(counter);
        noteResult(m_cup->cup, seated, driver.session().match());
        if (!isAnyoneDue(m_cup->cup, entrants()))
            finishRound(m_cup->cup);
        noteChange();
    });
    const auto watchCard
        = [this](MatchPage& page) { connect(&page, &MatchPage::resultWorded, this, &Party::addCupToCard); };
    connect(&driver, &Driver::shownOn, this, watchCard);
    if (auto* page = qobject_cast<MatchPage*>(m_shell.currentPage()))
        watchCard(*page);
}

void Party::addCupToCard(OverlayCard& card)
{
    showCupOn(card, cupTable(), m_services.matches.localGame()->session().match().format());
    if (isInCup()) {
        card.detail += u'\n' + outlook();
        card.steps.front() = {"nextHeat", tr("Next match"), [this] { play(); }};
    } else {
        card.steps.front() = {"showPodium", tr("Podium"), [this] {
                                  m_services.matches.close(m_services.matches.localGame());
                                  CupPage::open(m_shell, cupTable());
                              }};
    }
}

} // namespace quarters

#include "gamecore/party/Programme.h"

#include "gamecore/game/Ranks.h"
#include "gamecore/game/Seats.h"
#include "gamecore/party/Heats.h"

#include <utility>

namespace quarters::party {

Programme::Programme(const MatchPlan& plan, Seats seats) : m_seats(seats)
{
    setChoice(plan);
}

void Programme::choose(const MatchPlan& plan)
{
    if (!isInCup())
        setChoice(plan);
}

void Programme::setChoice(const MatchPlan& plan)
{
    m_choice = {m_choice.number + 1, plan.setup.game, plan.presetName, plan.briefing, plan.setup.rules};
    m_plans.clear();
}

void Programme::addComputer(const std::string& kind)
{
    if (std::ssize(m_computers) == maxSeats - 1)
        return;
    m_computers.push_back({m_choice.game->player(kind).key, PersonId::ofComputer(m_computersAdded++)});
    m_people.enrol(m_computers.back().person);
}

void Programme::removeComputer(int place)
{
    if (place < std::ssize(m_computers))
        m_computers.erase(m_computers.begin() + place);
}

void Programme::holdCup(Cup cup)
{
    if (!cup.entrants.empty())
        m_computers.clear();
    for (const Entrant& entrant : cup.entrants) {
        if (entrant.computer.empty() || std::ssize(m_computers) == maxSeats - 1)
            continue;
        m_computers.push_back({entrant.computer, entrant.id});
        m_computersAdded = std::max(m_computersAdded, entrant.id.key + 1);
    }
    m_people.restore(cup.entrants);
    dropCup();
    setChoice(cup.level().plan());
    m_cup = std::move(cup);
}

void Programme::dropCup()
{
    m_cup.reset();
    m_isHeat = false;
    ++m_cupVersion;
}

void Programme::skipCupRound()
{
    if (!m_cup || m_cup->isOver)
        return;
    skipRound(*m_cup, m_present);
    followCupsLevel();
}

void Programme::followCupsLevel()
{
    m_isHeat = false;
    ++m_cupVersion;
    if (m_cup && !m_cup->isOver)
        setChoice(m_cup->level().plan());
}

void Programme::noteMissing(const Candidates& missing)
{
    for (const Candidate& candidate : missing) {
        if (m_cup) {
            noteMissed(*m_cup, candidate.entrant);
            ++m_cupVersion;
        }
    }
}

Candidate Programme::candidate(std::optional<MemberId> member, int place, const PersonId& person,
                               Player player) const
{
    const RoomPeople::Record& record = m_people[person];
    Entrant entrant{person, player.name, record.color, record.team};
    return {member, place, std::move(player), std::move(entrant), record.lastMatch};
}

Candidates Programme::computers() const
{
    const GameDefinition& game = *m_choice.game;
    Candidates found;
    for (int place = 0; const auto& [wanted, person] : m_computers) {
        // It is the wanted kind again when a game comes that has one.
        const bool isOffered = std::ranges::count(game.players, wanted, &PlayerKind::key) > 0;
        found.push_back(
            candidate({}, place++, person,
                      {&game, {}, isOffered ? wanted : game.everydayPlayer, game.options.defaults()}));
        found.back().entrant.computer = wanted;
        found.back().entrant.name = nameOfComputer(person.key);
    }
    return found;
}

Candidates Programme::withoutTheBenched(Candidates present) const
{
    std::erase_if(present, [this](const Candidate& one) { return m_people[one.entrant.id].isBenched; });
    return present;
}

Candidates Programme::playersAmong(Candidates present) const
{
    present = withoutTheBenched(std::move(present));
    const auto seatsFor
        = [this](const Candidates& some) { return planFor(some.size()).setup.format().seats; };
    const auto isLeftOut
        = [this](const Candidate& one) { return !m_meeting.contains(m_people[one.entrant.id].number); };
    if (m_cup && !m_cup->isOver) {
        Candidates heat;
        for (const std::size_t place : nextHeat(*m_cup, entrantsOf(present), std::max(1, seatsFor(present))))
            heat.push_back(present[place]);
        present = std::move(heat);
    } else if (!std::ranges::all_of(present, isLeftOut)) {
        std::erase_if(present, isLeftOut);
    }
    return dealSeats(present, seatsFor(present));
}

const MatchPlan& Programme::planFor(std::size_t players) const
{
    const auto [place, isNew] = m_plans.try_emplace(std::min(static_cast<int>(players), maxSeats));
    if (isNew) {
        const GameDefinition& game = *m_choice.game;
        RuleValues rules
            = m_seats == Seats::Fixed ? m_choice.rules : withSeats(game, m_choice.rules, place->first);
        place->second = {.setup = Setup::of(game, std::move(rules), 0),
                         .presetName = m_choice.presetName,
                         .briefing = m_choice.briefing};
    }
    return place->second;
}

void Programme::listPeople(const Candidates& present, Roster& roster) const
{
    const Candidates players = playersAmong(present);
    for (const Candidate& one : present) {
        const auto seat = std::ranges::find_if(players, [&](const Candidate& player) {
            return player.member == one.member && player.place == one.place;
        });
        const RoomPeople::Record& record = m_people[one.entrant.id];
        std::vector<Roster::Person>& list = one.member
            ? std::ranges::find(roster.members, *one.member, &Roster::Member::id)->people
            : roster.computers;
        list.push_back(
            {one.member ? one.player.name : one.player.kind,
             seat != players.end() ? std::optional(static_cast<int>(seat - players.begin())) : std::nullopt,
             record.tally, record.number, record.color, record.team, record.isBenched});
    }
}

void Programme::follow(const Candidates& present)
{
    if (!m_cup)
        return;
    m_present = entrantsOf(withoutTheBenched(present));
    const std::vector<Entrant> before = m_cup->entrants;
    updateNames(*m_cup, entrantsOf(present));
    m_cupVersion += m_cup->entrants != before ? 1 : 0;
}

void Programme::noteBegun(const Candidates& players, std::uint32_t match)
{
    m_seated = entrantsOf(players);
    m_isHeat = isInCup();
    m_meeting.clear();
    for (const Entrant& entrant : m_seated)
        m_people.noteSeated(entrant.id, match);
}

void Programme::noteResult(const Match& match, const Candidates& present)
{
    const std::vector<Entrant> seated = std::exchange(m_seated, {});
    for (int seat = 0; const Entrant& entrant : seated) {
        m_people.countMatch(entrant.id,
                            outcomeFor(seat, match.status(), match.format()) == Outcome::Won
                                && !match.hasLeft(seat));
        ++seat;
    }
    if (std::exchange(m_isHeat, false) && m_cup) {
        party::noteResult(*m_cup, seated, match);
        ++m_cupVersion;
        if (!isAnyoneDue(*m_cup, entrantsOf(withoutTheBenched(present)))) {
            finishRound(*m_cup);
            followCupsLevel();
        }
    }
}

} // namespace quarters::party

#include "gamecore/party/RoomPeople.h"

#include <algorithm>
#include <ranges>

namespace quarters::party {

std::string RoomPeople::nameFor(const PersonId& person, const std::string& wanted)
{
    Record& record = m_records[person];
    if (record.wantedName != wanted) {
        record.wantedName = wanted;
        record.name.clear();
        record.name = uniqueName(wanted);
    }
    return record.name;
}

std::string RoomPeople::uniqueName(const std::string& wanted) const
{
    // The name is shortened, so that no length limit cuts off the number that is added to it.
    constexpr std::size_t mostKept = 16;
    std::size_t kept = std::min(wanted.size(), mostKept);
    while (kept > 0 && kept < wanted.size() && (static_cast<unsigned char>(wanted[kept]) & 0xc0U) == 0x80U)
        --kept;
    std::string unique = wanted;
    for (int number = 2; std::ranges::count(std::views::values(m_records), unique, &Record::name) > 0;
         ++number)
        unique = wanted.substr(0, kept) + ' ' + std::to_string(number);
    return unique;
}

void RoomPeople::enrol(const PersonId& person)
{
    if (m_records[person].number != 0)
        return;
    const auto others = std::views::values(m_records);
    const Color color = std::ranges::min(
        partyColors, {}, [&](Color one) { return std::ranges::count(others, one, &Record::color); });
    const auto sizeOf
        = [here = players()](int team) { return std::ranges::count(here, team, &Record::team); };
    const int team
        = teamCount() == 0 ? noTeam : std::ranges::min(std::views::iota(1, teamCount() + 1), {}, sizeOf);
    Record& record = m_records[person];
    record.number = ++m_lastNumber;
    record.color = color;
    record.team = team;
}

void RoomPeople::restore(const std::vector<Entrant>& entrants)
{
    if (!entrants.empty())
        formTeams(teamCountOf(entrants));
    for (const Entrant& entrant : entrants) {
        enrol(entrant.id);
        Record& record = m_records[entrant.id];
        record.color = entrant.color;
        record.team = entrant.team;
        record.hasPlayed = true;
    }
}

void RoomPeople::setPresent(std::set<PersonId> present)
{
    m_present = std::move(present);
    std::erase_if(m_records, [&](const auto& entry) {
        return !entry.second.hasPlayed && !m_present.contains(entry.first);
    });
}

/// Those who are here and have been enrolled, in the order in which they came.
std::vector<RoomPeople::Record*> RoomPeople::players()
{
    std::vector<Record*> found;
    for (auto& [person, record] : m_records) {
        if (record.number != 0 && m_present.contains(person))
            found.push_back(&record);
    }
    std::ranges::sort(found, {}, &Record::number);
    return found;
}

void RoomPeople::formTeams(int count)
{
    m_teamCount = count;
    for (int dealt = 0; Record & record : std::views::values(m_records))
        record.team = count == 0 ? noTeam : 1 + dealt++ % count;
    std::vector<Record*> here = players();
    std::ranges::stable_sort(here, {}, &Record::isBenched);
    for (int dealt = 0; Record * record : here)
        record->team = count == 0 ? noTeam : 1 + dealt++ % count;
}

RoomPeople::Record* RoomPeople::withNumber(PersonNumber number)
{
    const auto records = std::views::values(m_records);
    const auto found = std::ranges::find(records, number, &Record::number);
    return found != records.end() ? &*found : nullptr;
}

void RoomPeople::setTeam(PersonNumber number, int team)
{
    if (Record* record = withNumber(number); record != nullptr && team >= 1 && team <= m_teamCount)
        record->team = team;
}

void RoomPeople::setBenched(PersonNumber number, bool isBenched)
{
    if (Record* record = withNumber(number))
        record->isBenched = isBenched;
}

void RoomPeople::noteSeated(const PersonId& person, std::uint32_t match)
{
    m_records[person].hasPlayed = true;
    m_records[person].lastMatch = match;
}

void RoomPeople::countMatch(const PersonId& person, bool hasWon)
{
    Tally& tally = m_records[person].tally;
    ++tally.matches;
    tally.wins += hasWon ? 1 : 0;
}

} // namespace quarters::party

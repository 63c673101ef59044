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

void RoomPeople::forgetAllBut(const std::set<PersonId>& present)
{
    std::erase_if(m_records, [&](const auto& entry) {
        return !entry.second.hasPlayed && !present.contains(entry.first);
    });
}

void RoomPeople::countMatch(const PersonId& person, bool hasWon)
{
    Tally& tally = m_records[person].tally;
    ++tally.matches;
    tally.wins += hasWon ? 1 : 0;
}

Tally RoomPeople::tallyOf(const PersonId& person) const
{
    const auto found = m_records.find(person);
    return found != m_records.end() ? found->second.tally : Tally();
}

} // namespace quarters::party

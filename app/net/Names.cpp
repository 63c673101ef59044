#include "app/net/Names.h"

#include "editor/shared/text/Translated.h"

namespace quarters::lan {

namespace {

std::string playerNameOr(const std::string& name, int number)
{
    const std::string plain = plainName(name, maxNameLength);
    return plain.empty() ? translated(phrase("Lan", "Player %1").arg(number)).toStdString() : plain;
}

} // namespace

std::string plainName(const std::string& name, int maxLength)
{
    return tidyName(QString::fromStdString(name), maxLength).toStdString();
}

std::array<QString, maxSeats> seatNamesOf(const party::Begin& begin)
{
    std::array<QString, maxSeats> names;
    for (std::size_t seat = 0; seat < begin.seats.size(); ++seat)
        names[seat] = QString::fromStdString(begin.seats[seat].name);
    return names;
}

party::Message withPlainWords(party::Message message)
{
    const auto tidy
        = [](std::string& name, int maxLength = maxNameLength) { name = plainName(name, maxLength); };
    const auto tidyBriefing = [&](Briefing& briefing) {
        for (const auto& [key, text] : briefingFields)
            tidy(briefing.*text, maxHintLength);
    };
    if (auto* choice = std::get_if<party::Choice>(&message)) {
        tidy(choice->presetName, maxPresetNameLength);
        tidyBriefing(choice->briefing);
    } else if (auto* begin = std::get_if<party::Begin>(&message)) {
        tidy(begin->plan.presetName, maxPresetNameLength);
        tidyBriefing(begin->plan.briefing);
        for (party::Begin::Seat& seat : begin->seats)
            tidy(seat.name);
    } else if (auto* roster = std::get_if<party::Roster>(&message)) {
        for (party::Roster::Member& member : roster->members) {
            tidy(member.name);
            for (party::Roster::Person& person : member.people)
                tidy(person.name);
        }
    } else if (auto* table = std::get_if<party::CupTable>(&message)) {
        tidy(table->name, maxPresetNameLength);
        for (std::string& level : table->levels)
            tidy(level, maxPresetNameLength);
        for (party::CupTable::Row& row : table->rows)
            std::ranges::for_each(row.names, tidy);
    } else if (auto* offer = std::get_if<party::Offer>(&message)) {
        tidy(offer->name, maxPresetNameLength);
    } else if (auto* hello = std::get_if<party::Hello>(&message)) {
        hello->name = playerNameOr(hello->name, 2);
    } else if (auto* signup = std::get_if<party::Signup>(&message)) {
        signup->name = playerNameOr(signup->name, 2);
        for (int number = 1; party::Player & person : signup->people)
            person.name = playerNameOr(person.name, number++);
    }
    return message;
}

} // namespace quarters::lan

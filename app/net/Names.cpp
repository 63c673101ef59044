#include "app/net/Names.h"

#include "editor/shared/text/Translated.h"

namespace quarters::lan {

std::string plainName(const std::string& name, int maxLength)
{
    return tidyName(QString::fromStdString(name), maxLength).toStdString();
}

Player withPlainName(Player player, int seat)
{
    player.name = plainName(player.name, maxNameLength);
    if (player.name.empty())
        player.name = translated(phrase("Lan", "Player %1").arg(seat + 1)).toStdString();
    return player;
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
    if (auto* choice = std::get_if<party::Choice>(&message)) {
        tidy(choice->presetName, maxPresetNameLength);
        tidy(choice->hint, maxHintLength);
    } else if (auto* begin = std::get_if<party::Begin>(&message)) {
        tidy(begin->plan.presetName, maxPresetNameLength);
        tidy(begin->plan.hint, maxHintLength);
        for (party::Begin::Seat& seat : begin->seats)
            tidy(seat.name);
    } else if (auto* roster = std::get_if<party::Roster>(&message)) {
        for (party::Roster::Member& member : roster->members) {
            tidy(member.name);
            for (party::Roster::Person& person : member.people)
                tidy(person.name);
        }
    } else if (auto* wish = std::get_if<party::Wish>(&message)) {
        wish->name = withPlainName({.name = wish->name}, guestSeat).name;
        for (int place = 0; Player & person : wish->people)
            person = withPlainName(person, place++);
    }
    return message;
}

} // namespace quarters::lan

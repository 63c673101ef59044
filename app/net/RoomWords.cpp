#include "app/net/RoomWords.h"

#include "editor/shared/text/Translated.h"

#include <QStringList>

namespace quarters::lan {

QString nextMatchNews(const party::MemberRoom& room)
{
    const party::Roster& roster = room.roster();
    const auto hasASeat = [](const party::Roster::Member& member) {
        return std::ranges::any_of(member.people, [](const auto& person) { return person.seat.has_value(); });
    };
    QStringList ready;
    QStringList awaited;
    for (const party::Roster::Member& member : roster.members) {
        const bool isNeeded = member.id == party::hostId || hasASeat(member);
        if (member.id != roster.you && isNeeded)
            (member.isReady ? ready : awaited) << QString::fromStdString(member.name);
    }
    if (room.cup().isUnderWay() && std::ranges::none_of(roster.members, hasASeat))
        return translated(
            phrase("Lan", "Nobody here has yet to play this level. The host can skip the rest of it."));
    if (room.isReady() && awaited.isEmpty())
        return translated(phrase("Lan", "Waiting for another player…"));
    if (room.isReady())
        return translated(phrase("Lan", "Waiting for %1…").arg(literal(awaited.join(u", "))));
    return ready.isEmpty() ? QString()
                           : translated(phrase("Lan", "Ready to play: %1").arg(literal(ready.join(u", "))));
}

QString whoPlaysNext(const party::Roster& roster)
{
    QStringList seated;
    bool doesAnyoneSitOut = false;
    for (const party::Roster::Member& member : roster.members) {
        for (const party::Roster::Person& person : member.people) {
            if (person.seat)
                seated << QString::fromStdString(person.name);
            doesAnyoneSitOut = doesAnyoneSitOut || !person.seat;
        }
    }
    return doesAnyoneSitOut && !seated.isEmpty()
        ? translated(phrase("Lan", "Up next: %1").arg(literal(seated.join(u", "))))
        : QString();
}

QString namesOfTheAbsent(const party::MemberRoom& room)
{
    QStringList names;
    for (int seat = 0; const party::Begin::Seat& taken : room.match()->begin().seats) {
        const auto member
            = std::ranges::find(room.roster().members, taken.member, &party::Roster::Member::id);
        if (!room.match()->match().hasLeft(seat++) && member != room.roster().members.end() && member->isAway)
            names << QString::fromStdString(taken.name);
    }
    return names.join(u", ");
}

} // namespace quarters::lan

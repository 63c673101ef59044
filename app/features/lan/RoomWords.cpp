#include "app/features/lan/RoomWords.h"

#include "editor/shared/text/Translated.h"

#include <QStringList>

namespace quarters::lan {

QString nextMatchNews(const party::MemberRoom& room)
{
    const party::Roster& roster = room.roster();
    QStringList ready;
    QStringList awaited;
    for (const party::Roster::Member& member : roster.members) {
        const bool isNeeded = member.id == party::hostId
            || std::ranges::any_of(member.people, [](const auto& person) { return person.seat.has_value(); });
        if (member.id != roster.you && isNeeded)
            (member.isReady ? ready : awaited) << QString::fromStdString(member.name);
    }
    if (room.isReady() && awaited.isEmpty())
        return translated(phrase("Lan", "Waiting for another player…"));
    if (room.isReady())
        return translated(phrase("Lan", "Waiting for %1…").arg(literal(awaited.join(u", "))));
    return ready.isEmpty() ? QString()
                           : translated(phrase("Lan", "Ready to play: %1").arg(literal(ready.join(u", "))));
}

} // namespace quarters::lan

#include "app/net/RoomResult.h"

#include "app/net/Names.h"
#include "app/store/scores/ResultTexts.h"
#include "editor/shared/text/Translated.h"

namespace quarters::lan {

PlayedGame playedGameOf(const party::MemberMatch& match, const std::vector<OwnerId>& owners)
{
    PlayedGame game{match.replay(), match.match().status(), seatNamesOf(match.begin())};
    game.owners.fill(remoteOwner);
    for (std::size_t index = 0; index < owners.size(); ++index)
        game.owners[match.seats().at(index)] = owners[index];
    if (!match.hasResult())
        game.brokenOff = match.end().value_or(party::End()).lost;
    return game;
}

QString breakOffText(const party::MemberMatch& match)
{
    const Entries entries = playedGameOf(match).results();
    if (entries.empty())
        return {};
    QString text = quarters::breakOffText(entries.front(), match.match().definition());
    if (match.isBrokenOffAtLimit())
        text += u' '
            + translated(phrase("Lan", "It has reached the greatest length that a LAN match can have."));
    return text;
}

} // namespace quarters::lan

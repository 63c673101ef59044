#include "app/net/RoomResult.h"

#include "app/net/Names.h"
#include "app/store/scores/ResultTexts.h"

namespace quarters::lan {

PlayedGame playedGameOf(const party::MemberMatch& match, const std::vector<OwnerId>& owners)
{
    PlayedGame game{match.replay(), party::resultOf(match.match()), seatNamesOf(match.begin())};
    game.owners.fill(remoteOwner);
    for (std::size_t index = 0; index < owners.size(); ++index)
        game.owners[match.seats().at(index)] = owners[index];
    if (!match.hasResult()) {
        game.status = match.match().status();
        game.brokenOff = match.end().value_or(party::End()).lost;
    }
    return game;
}

QString breakOffText(const party::MemberMatch& match)
{
    const Entries entries = playedGameOf(match).results();
    return entries.empty() ? QString() : quarters::breakOffText(entries.front(), match.match().definition());
}

} // namespace quarters::lan

// A room's match as the leaderboard takes it.
#pragma once

#include "app/store/scores/Entry.h"
#include "gamecore/party/MemberMatch.h"

namespace quarters::lan {

/// A match that has no result, or none yet, is marked as broken off. `owners` are those of this member's
/// seats, in order. Every other seat belongs to somebody at another computer.
PlayedGame playedGameOf(const party::MemberMatch& match, const std::vector<OwnerId>& owners = {});

/// How a broken-off match stood and who was lost, as a sentence. Empty if no tick was played.
QString breakOffText(const party::MemberMatch& match);

} // namespace quarters::lan

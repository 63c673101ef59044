// Runs a cup: deals its heats, notes their results, and moves it on. People may come and go, so each heat is
// dealt from those who are there at the time.
#pragma once

#include "gamecore/match/Match.h"
#include "gamecore/party/Cup.h"

namespace quarters::party {

/// Who plays next, as places in `present`, in rising order. Those who have yet to play the level are split
/// into heats as even as can be, with the teams spread out, and with those together who have met least.
/// Computer players fill the spare seats, and somebody who would have no rival gets a stand-in. It is empty
/// if nobody here has to play.
std::vector<std::size_t> nextHeat(const Cup& cup, std::span<const Entrant> present, int seats);

/// There is an entrant for each seat, and the match is over.
void noteResult(Cup& cup, std::span<const Entrant> seated, const Match& match);
/// They get no points for this round, unless they have played it already.
void noteMissed(Cup& cup, const Entrant& entrant);
/// An entrant's team stays, since another would rewrite the rounds that have been played.
void updateNames(Cup& cup, std::span<const Entrant> present);

/// Whether any of those people has yet to play this round.
bool isAnyoneDue(const Cup& cup, std::span<const Entrant> present);
/// Begins the next round, or ends the cup.
void finishRound(Cup& cup);
/// The same, whoever has yet to play. In a knock-out, those of them who are present go on.
void skipRound(Cup& cup, std::span<const Entrant> present);

} // namespace quarters::party

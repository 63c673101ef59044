// The daily level, which is made from the date alone.
#pragma once

#include "app/store/packs/PackEntry.h"
#include "app/store/scores/Wins.h"

#include <QDate>

namespace quarters {

/// The date is from the year 1 to 9999. Only a level from the stock has a proof.
PackLevel dailyLevel(QDate date, const GameList& games);

/// What Quarters 1 gives on that day. It is the daily level until the stock begins.
PackLevel dailyLevelByRecipe(QDate date, const GameList& games);

/// The levels of that day and of the six before it, the newest first.
SharedPack dailyPack(QDate today, const GameList& games);

/// On how many days in a row a game of the day's level was begun on that day and won. Today does not break
/// the row until it is over.
int dailyStreak(QDate today, const Wins& wins, const GameList& games);

} // namespace quarters

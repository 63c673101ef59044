// What the leaderboard's window tests share: small games, and a view of the user's scores.
#pragma once

#include "app/store/scores/ScoreStore.h"
#include "tests/support/window/Player.h"

namespace quarters::test {

/// Presets of Snake on a board full of fruit, where it scores without being steered. In "Brief" it
/// soon hits the edge; in "Endless" it never does. "Company" has rivals, so it starts without a key.
void writeFruitPresets();
LaunchOptions playing(const QString& preset);

const Match& matchOf(Player& player);
QString scoreOf(Player& player);
/// A game in which nobody has pressed anything is not kept.
[[nodiscard]] bool pressAKey(Player& player);
[[nodiscard]] bool scoreAndPause(Player& player);

ScoreStore scoresOnDisk();
/// "Ada 30" for every entry of the game.
QStringList enteredResults(const std::string& game = "snake");

/// Snake's default rules, as if a person had played as the computer does, and had then lost.
PlayedGame snakeGame(const QString& name, Ticks ticks, std::uint64_t seed = 1);

/// The cells of one column of a table, top first; none if it is not showing.
QStringList columnOf(Player& player, const QString& table, const QString& title);
[[nodiscard]] bool waitForText(Player& player, const QString& objectName, const QString& part);
[[nodiscard]] bool waitForNames(Player& player, const QStringList& names);

/// Picks an item of a list as the keyboard would.
void choose(Player& player, const QString& list, const QString& start);

} // namespace quarters::test

// What the window tests of packs share.
#pragma once

#include "tests/app/features/leaderboard/Scene.h"
#include "tests/support/Levels.h"

namespace quarters::test {

Pack threeLevels();
void pasteCode(Player& player, const QString& code);
bool installPack(Player& player, const Pack& pack);
QString copiedBy(Player& player, const QString& button);
/// Until the result card takes keys, and its game is on the leaderboard.
bool playOut(Player& player);
/// The number of levels in each installed pack that has been read, the newest first.
bool waitForPacks(Player& player, const std::vector<std::size_t>& sizes);
QString codeOf(const std::string& file);
void trigger(Player& player, const QString& command);

} // namespace quarters::test

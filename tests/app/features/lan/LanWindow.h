// What the tests of the LAN's pages ask of the window. Most of these wait for their answer.
#pragma once

#include "tests/app/net/Loopback.h"
#include "tests/support/window/Player.h"

#include <QTreeWidget>

namespace quarters::test {

inline LaunchOptions hosting(quint16 port = 0)
{
    return {.host = true, .port = port};
}

inline LaunchOptions joining(const lan::Endpoint& host)
{
    return {.join = host.toString()};
}

inline lan::Endpoint addressShown(Player& player)
{
    return lan::Endpoint::parse(player.textOf("lanAddress"));
}

inline bool shows(Player& player, const QString& label, const QString& words)
{
    return eventually([&] { return player.textOf(label).contains(words); });
}

inline bool reaches(Player& player, Driver::Phase phase)
{
    return eventually(
        [&] { return player.matchPage() != nullptr && player.matchPage()->driver().phase() == phase; });
}

/// Whether the room's page lists that many people.
inline bool lists(Player& player, int lines)
{
    return eventually([&] {
        const auto* roster = player.find<QTreeWidget>("roster");
        return roster != nullptr && roster->topLevelItemCount() == lines;
    });
}

/// The window and the only other member say Ready, and their match runs.
inline bool startMatch(Player& player, const TestMember& other)
{
    if (!lists(player, 2))
        return false;
    other.sayReady();
    player.click("ready");
    return other.seesTheMatchRun();
}

} // namespace quarters::test

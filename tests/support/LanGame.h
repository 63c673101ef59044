// The game and the players with which the LAN code is tested.
#pragma once

#include "gamecore/Catalog.h"
#include "gamecore/party/MemberRoom.h"
#include "tests/support/Matches.h"

namespace quarters::test {

inline const GameDefinition& lanGame()
{
    return findGame(catalog(), "blockade");
}

inline party::Player lanPlayer(const std::string& name)
{
    return {&lanGame(), name, {}, lanGame().options.defaults()};
}

/// That many people, who are called by that name.
inline party::MemberRoom::SignupSource peopleCalled(const std::string& name, int count = 1)
{
    return [=](const GameDefinition& game) {
        return party::Signup{.name = name,
                             .people
                             = std::vector(count, party::Player{&game, name, {}, game.options.defaults()})};
    };
}

inline party::Choice lanChoice(const std::vector<std::string>& changes = {})
{
    return {1, &lanGame(), "Trial", {}, setupOf(lanGame(), changes).rules};
}

/// One person, who is ready for the first match of the first choice.
inline party::Signup readySignup(const std::string& name)
{
    return {.choice = 1, .name = name, .people = {lanPlayer(name)}, .readyAfter = 0};
}

/// The place of a button in the game's list.
inline int lanButton(const std::string& key)
{
    const auto keys = lanGame().buttonKeys();
    return static_cast<int>(std::ranges::find(keys, key) - keys.begin());
}

} // namespace quarters::test

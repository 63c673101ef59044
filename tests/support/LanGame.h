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
        party::Signup signup{.name = name};
        for (party::PersonKey key = 0; std::ssize(signup.people) < count; ++key)
            signup.people.push_back({&game, name, {}, game.options.defaults(), key});
        return signup;
    };
}

/// Nobody crashes for a minute.
inline MatchPlan roomyBlockade()
{
    return {setupOf(lanGame(), {"width=255", "height=255", "movesPerSecond=1"})};
}

inline MatchPlan briefBlockade()
{
    return {setupOf(lanGame(), {"width=12", "height=12", "movesPerSecond=30", "roundsToWin=1"})};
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

#include "gamecore/match/Lineup.h"
#include <algorithm>

namespace quarters {

Lineup everydayLineup(const GameDefinition& game)
{
    Lineup lineup;
    lineup.fill(game.everydayPlayer);
    return lineup;
}

Lineup lineupAgainst(const std::vector<std::string>& opponents)
{
    Lineup lineup;
    std::ranges::copy(opponents, lineup.begin() + 1);
    return lineup;
}

std::vector<std::string> opponentsIn(const Lineup& lineup, const MatchFormat& format)
{
    std::vector<std::string> opponents(lineup.begin() + 1, lineup.begin() + std::max(1, format.seats));
    if (std::ranges::any_of(opponents, &std::string::empty))
        opponents.clear();
    return opponents;
}

Bots::Bots(const Match& match, const Lineup& lineup)
{
    for (int seat = 0; seat < match.format().seats; ++seat) {
        // A seed of its own, so that a bot's dice say nothing about the game's or the other seat's.
        const std::uint64_t seed = Hash().add("bot").add(match.setup().seed).add(seat).value();
        if (!lineup[seat].empty() && lineup[seat] != outsideKey && lineup[seat] != solverKey)
            m_bots.push_back(match.definition().player(lineup[seat]).create(seat, seed));
    }
}

Bots::Bots(const Bots& other)
{
    for (const auto& bot : other.m_bots)
        m_bots.push_back(bot->clone());
}

Bots& Bots::operator=(const Bots& other)
{
    if (this != &other)
        *this = Bots(other);
    return *this;
}

void Bots::act(const Match& match, Input& input)
{
    if (match.isOver())
        return;
    for (const auto& bot : m_bots)
        bot->act(match.game(), input);
}

} // namespace quarters

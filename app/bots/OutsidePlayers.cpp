#include "app/bots/OutsidePlayers.h"

#include <algorithm>

namespace quarters {

OutsidePlayers::OutsidePlayers(const Setup& setup, const Lineup& lineup, const BotCommands& commands)
{
    for (int seat = 0; seat < maxSeats; ++seat) {
        if (lineup[seat] == outsideKey)
            m_players.push_back(std::make_unique<OutsidePlayer>(setup, seat, commands[seat]));
    }
}

bool OutsidePlayers::areReady(const Match& match)
{
    return std::ranges::count_if(m_players,
                                 [&](const auto& player) {
                                     return player->exchangeMessages(match) == BotAdapter::Need::AnswerFirst;
                                 })
        == 0;
}

void OutsidePlayers::waitForAnswers(const Match& match)
{
    constexpr int turnMs = 2;
    while (std::ranges::count_if(m_players,
                                 [&](const auto& player) {
                                     return player->exchangeMessages(match, turnMs)
                                         != BotAdapter::Need::Nothing;
                                 })
           > 0) {
    }
}

std::optional<Text> OutsidePlayers::startFailure() const
{
    const auto failed = std::ranges::find_if(
        m_players, [](const auto& player) { return player->startFailure().has_value(); });
    return failed != m_players.end() ? (*failed)->startFailure() : std::nullopt;
}

void OutsidePlayers::act(const Match& match, Input& input)
{
    for (const auto& player : m_players)
        player->act(match, input);
}

std::vector<Text> OutsidePlayers::takeFailures()
{
    std::vector<Text> failures;
    for (const auto& player : m_players) {
        if (std::optional<Text> failure = player->takeFailure())
            failures.push_back(std::move(*failure));
    }
    return failures;
}

} // namespace quarters

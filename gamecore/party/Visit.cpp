#include "gamecore/party/Visit.h"

#include <algorithm>
#include <iterator>

namespace quarters::party {

Visit::Visit(Choice choice, Introduction introduce)
    : m_choice(std::move(choice))
    , m_introduce(std::move(introduce))
{
    reintroduce();
}

void Visit::receive(const Message& message)
{
    if (const auto* choice = std::get_if<Choice>(&message)) {
        m_choice = *choice;
        m_isReady = false;
        reintroduce();
    } else if (const auto* roster = std::get_if<Roster>(&message)) {
        m_roster = *roster;
    } else if (const auto* begin = std::get_if<Begin>(&message);
               begin != nullptr && !m_roster.members.empty()) {
        m_match = std::make_shared<Follower>(*begin, m_roster.you);
        m_isReady = false;
    } else if (m_match) {
        m_match->receive(message);
    } else {
        throw Breach::outOfTurn();
    }
}

std::vector<Message> Visit::takeOutgoing()
{
    std::vector<Message> messages = m_match ? m_match->takeOutgoing() : std::vector<Message>();
    std::ranges::move(m_outgoing, std::back_inserter(messages));
    m_outgoing.clear();
    return messages;
}

void Visit::reintroduce()
{
    Wish wish = m_introduce(*m_choice.game);
    wish.choice = m_choice.number;
    wish.readyAfter = m_isReady
        ? std::optional(std::max(m_roster.matches, m_match ? m_match->begin().match : 0))
        : std::nullopt;
    m_outgoing.assign(1, std::move(wish));
}

void Visit::setReady(bool ready)
{
    if (m_match && m_match->hasSeats())
        return;
    m_isReady = ready;
    reintroduce();
}

} // namespace quarters::party

#include "gamecore/party/MemberRoom.h"

#include <algorithm>
#include <iterator>

namespace quarters::party {

MemberRoom::MemberRoom(Choice choice, SignupSource signUp)
    : m_choice(std::move(choice))
    , m_signUp(std::move(signUp))
{
    renewSignup();
}

void MemberRoom::receive(const Message& message)
{
    if (const auto* choice = std::get_if<Choice>(&message)) {
        m_choice = *choice;
        m_isReady = false;
        renewSignup();
    } else if (const auto* roster = std::get_if<Roster>(&message)) {
        // A match may have come and gone while the link was down, and readiness lapses with each.
        if (std::exchange(m_isReturning, false) && roster->matches != m_roster.matches)
            m_isReady = false;
        m_roster = *roster;
    } else if (const auto* ticket = std::get_if<Ticket>(&message)) {
        m_ticket = *ticket;
    } else if (const auto* cup = std::get_if<CupTable>(&message)) {
        m_cup = *cup;
    } else if (const auto* begin = std::get_if<Begin>(&message);
               begin != nullptr && !m_roster.members.empty()) {
        m_match = std::make_shared<MemberMatch>(*begin, m_roster.you);
        m_isReady = false;
    } else if (m_match) {
        m_match->receive(message);
    } else {
        throw ConnectionError::outOfTurn();
    }
}

std::vector<Message> MemberRoom::takeOutgoing()
{
    std::vector<Message> messages = m_match ? m_match->takeOutgoing() : std::vector<Message>();
    std::ranges::move(m_outgoing, std::back_inserter(messages));
    m_outgoing.clear();
    return messages;
}

std::optional<Return> MemberRoom::prepareReturn()
{
    if (!m_ticket)
        return std::nullopt;
    Return asked{*m_ticket, m_choice.number, m_match ? m_match->begin().match : 0};
    if (m_match)
        m_match->cutOff();
    if (isPlaying())
        asked.ticks = m_match->match().ticks();
    m_isReturning = true;
    renewSignup();
    return asked;
}

void MemberRoom::renewSignup()
{
    Signup signup = m_signUp(*m_choice.game);
    signup.choice = m_choice.number;
    signup.readyAfter = m_isReady
        ? std::optional(std::max(m_roster.matches, m_match ? m_match->begin().match : 0))
        : std::nullopt;
    m_outgoing.assign(1, std::move(signup));
}

void MemberRoom::setReady(bool ready)
{
    if (m_match && m_match->hasSeats())
        return;
    m_isReady = ready;
    renewSignup();
}

} // namespace quarters::party

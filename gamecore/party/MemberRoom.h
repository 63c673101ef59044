// A room as one member knows it. Messages go in and come out; sockets and clocks are for the caller.
#pragma once

#include "gamecore/party/MemberMatch.h"

#include <functional>
#include <memory>

namespace quarters::party {

class MemberRoom {
public:
    /// Gives the `name` and the `people` for a game. It is asked again whenever the choice changes.
    using SignupSource = std::function<Signup(const GameDefinition&)>;

    MemberRoom(Choice choice, SignupSource signUp);

    /// Throws a ConnectionError if the message is out of turn, or shows that the match is out of step.
    void receive(const Message& message);
    std::vector<Message> takeOutgoing();

    /// The link to the host has dropped. Gives what to say on a new one, or nothing if the host has given no
    /// ticket. Whatever was not sent is forgotten, and what still matters follows that message.
    std::optional<Return> prepareReturn();

    /// Call it when the source would now give another Signup.
    void renewSignup();
    /// Readiness lapses with the next match or choice. Does nothing while this member plays.
    void setReady(bool ready);
    bool isReady() const { return m_isReady; }

    const Choice& choice() const { return m_choice; }
    /// Empty until the host has let this member in.
    const Roster& roster() const { return m_roster; }
    /// It has no levels if the room holds no cup.
    const CupTable& cup() const { return m_cup; }
    /// The present match or the last one; null if there was none. It is shared, so that a page can go on
    /// showing it.
    const std::shared_ptr<MemberMatch>& match() const { return m_match; }
    bool isPlaying() const { return m_match && !m_match->end(); }

private:
    Choice m_choice;
    SignupSource m_signUp;
    std::optional<Ticket> m_ticket;
    Roster m_roster;
    CupTable m_cup;
    bool m_isReady = false;
    bool m_isReturning = false;
    std::shared_ptr<MemberMatch> m_match;
    std::vector<Message> m_outgoing;
};

} // namespace quarters::party

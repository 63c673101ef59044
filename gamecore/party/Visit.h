// A room as one member knows it. Messages go in and come out; sockets and clocks are for the caller.
#pragma once

#include "gamecore/party/Follower.h"

#include <functional>
#include <memory>

namespace quarters::party {

class Visit {
public:
    /// Gives the `name` and the `people` for a game. It is asked again whenever the choice changes.
    using Introduction = std::function<Wish(const GameDefinition&)>;

    Visit(Choice choice, Introduction introduce);

    /// Throws a Breach if it cannot stay.
    void receive(const Message& message);
    std::vector<Message> takeOutgoing();

    /// For when the introduction would now say something else.
    void reintroduce();
    /// It lapses with the next match or choice. Does nothing while this member plays.
    void setReady(bool ready);
    bool isReady() const { return m_isReady; }

    const Choice& choice() const { return m_choice; }
    /// Empty until the host has let it in.
    const Roster& roster() const { return m_roster; }
    /// The present match or the last one, if it has heard of any. Whoever shows it may keep it.
    const std::shared_ptr<Follower>& match() const { return m_match; }
    bool isPlaying() const { return m_match && !m_match->end(); }

private:
    Choice m_choice;
    Introduction m_introduce;
    Roster m_roster;
    bool m_isReady = false;
    std::shared_ptr<Follower> m_match;
    std::vector<Message> m_outgoing;
};

} // namespace quarters::party

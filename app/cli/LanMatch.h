// What `host` and `join` share: their options, and one match played by a computer player.
#pragma once

#include "app/cli/Command.h"
#include "app/net/Peer.h"

#include <QEventLoop>

namespace quarters::cli {

inline const QList<Option> lanOptions{
    {"player", "KIND", "The computer player that plays for this side. Required."},
    {"name", "NAME", "What the other side and the leaderboard call this player."},
    {"record", "FILE", "Write the match's replay."},
    {"bind", "ADDRESS", "Confine play and discovery to this address. Default: $QUARTERS_BIND."},
};

class LanMatch {
public:
    /// Throws a UsageError if the options are wrong for every game that may come to be played.
    LanMatch(const Invocation& invocation, const GameList& candidates);

    const lan::Network& network() const { return m_network; }
    /// Throws a Refusal if the game has no such computer player.
    lan::Player player(const GameDefinition& game) const;

    void playAgainst(lan::Peer* peer);
    void fail(const QString& cause);

    /// Runs the event loop to the end, then prints and keeps the result. Throws a Refusal with the
    /// cause if there is none.
    void run();

private:
    void playOn(lan::Lockstep& lockstep);
    void report(const lan::Lockstep& lockstep) const;

    const Invocation& m_invocation;
    lan::Network m_network;
    QEventLoop m_loop;
    lan::Peer* m_peer = nullptr;
    Bots m_bot;
    Input m_input;
    std::optional<lan::Lockstep> m_finished;
    QString m_cause;
};

} // namespace quarters::cli

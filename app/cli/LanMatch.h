// What `host` and `join` share: their options, and one match, or a cup, played by computer players or
// watched.
#pragma once

#include "app/cli/Command.h"
#include "app/cli/OutsideSeats.h"
#include "app/net/RoomServer.h"
#include "app/store/scores/SafetyEntry.h"

#include <QEventLoop>
#include <QTimer>

namespace quarters::cli {

inline const QList<Option> lanOptions{
    {"player", "KIND", "A computer player that plays for this side. Give one for each seat to take."},
    {"name", "NAME", "What the others and the leaderboard call this player. Give one for each --player."},
    {"record", "FILE", "Write the match's replay."},
    {"bind", "ADDRESS", "Confine play and discovery to this address. Default: $QUARTERS_BIND."},
};

class LanMatch {
public:
    /// Throws a UsageError if the options are wrong for every game that may come to be played.
    LanMatch(const Invocation& invocation, const GameList& candidates);

    const lan::Network& network() const { return m_network; }
    party::Hello hello() const;
    /// It throws a Refusal if the first game has no such computer player. In a later one, the everyday player
    /// stands in.
    party::MemberRoom::SignupSource signupSource() const;

    void takePart(lan::RoomClient* client);
    /// The host stays until its guests have heard the end and gone, for as long as they show signs of
    /// progress.
    void waitForGuestsOf(lan::RoomServer& server);
    void fail(const QString& cause);

    /// Runs the event loop to the end, then prints and keeps the result. Throws a Refusal with the cause if
    /// the match did not start or was broken off, or if a cup did not come to its end.
    void run();

private:
    std::vector<std::string> names() const;
    bool isWatching() const { return !m_invocation.has("player"); }
    void stayReady(lan::RoomClient& client) const;
    void begin(const party::MemberMatch& match);
    void makeBots(const party::MemberMatch& match);
    void follow(const party::MemberRoom& room);
    void tellOfLinks(const lan::RoomClient& client);
    void followCup(const party::MemberRoom& room);
    void finishMatch();
    void announceStart(const party::MemberMatch& match);
    void playOn(party::MemberMatch& match);
    void end(const lan::RoomClient& client);
    void quitUnlessGuestsStay();
    void store(const PlayedGame& game);

    const Invocation& m_invocation;
    lan::Network m_network;
    QEventLoop m_loop;
    const lan::RoomServer* m_roomServer = nullptr;
    QTimer m_guestDeadline;
    Bots m_bots;
    OutsidePlayers m_outside;
    Input m_input;
    ScoreService m_scores;
    std::shared_ptr<const party::MemberMatch> m_match; ///< Null until its first tick has been played.
    std::optional<SafetyEntry> m_safetyEntry;
    bool m_isInRoom = false;
    bool m_isInCup = false;
    bool m_sitsOut = false;
    std::uint32_t m_matchesAtArrival = UINT32_MAX;
    QString m_linkNews;
    Problems m_problems; ///< Why a match could not be stored.
    bool m_isOver = false;
    QString m_cause;
};

} // namespace quarters::cli

// Somebody's program in one seat of a match. If it is late, ends or breaks its protocol, the seat loses. If
// that happens before it has shown that it can play, it has not started, and there is no match to lose.
#pragma once

#include "app/bots/BotProcess.h"
#include "gamecore/game/BotProtocol.h"
#include "gamecore/match/Match.h"

#include <QElapsedTimer>

#include <deque>

namespace quarters {

class OutsidePlayer {
public:
    static constexpr std::chrono::seconds longestStart{3}; ///< Less than a room waits for a guest.
    static constexpr std::chrono::seconds longestAnswer{2};

    /// The game has a botProtocol.
    OutsidePlayer(const Setup& setup, int seat, const QString& command);
    OutsidePlayer(const OutsidePlayer&) = delete;
    OutsidePlayer& operator=(const OutsidePlayer&) = delete;
    ~OutsidePlayer();

    /// Sends what is new in the match and takes the program's answers, waiting at most that long for more.
    BotAdapter::Need exchangeMessages(const Match& match, int waitMs = 0);
    /// Adds its presses in the next tick.
    void act(const Match& match, Input& input);
    /// Why the program has not started, once that is known.
    const std::optional<Text>& startFailure() const { return m_startFailure; }
    /// Why the seat has lost. It is given only once.
    std::optional<Text> takeFailure() { return std::exchange(m_unreportedFailure, {}); }

private:
    QByteArray lineOf(const Datum& message) const;
    void sendWhatIsDue();
    void readLines();
    void checkIsResponding();
    void fail(const Text& cause);
    void endProgram();

    bool m_isJson;
    int m_seat;
    std::unique_ptr<BotAdapter> m_adapter;
    std::unique_ptr<BotProcess> m_process; ///< Null once the program has failed.
    std::deque<BotAdapter::Outgoing> m_unsent;
    QElapsedTimer m_sinceLastSent;
    int m_linesSinceLastSent = 0;
    bool m_hasAnswered = false;
    std::optional<Text> m_startFailure;
    std::optional<Text> m_unreportedFailure;
};

} // namespace quarters

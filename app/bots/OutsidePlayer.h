// Somebody's program in one seat of a match. If it is late, dies or talks nonsense, the seat loses.
#pragma once

#include "gamecore/game/BotProtocol.h"
#include "gamecore/match/Match.h"

#include <QElapsedTimer>
#include <QProcess>
#include <chrono>
#include <deque>

namespace quarters {

class OutsidePlayer {
public:
    static constexpr std::chrono::seconds longestStart{3}; ///< Less than a room waits for a guest.
    static constexpr std::chrono::seconds longestAnswer{2};

    /// The command is split into words, and no shell sees it. The game has a botProtocol.
    OutsidePlayer(const GameDefinition& game, int seat, const QString& command);
    OutsidePlayer(const OutsidePlayer&) = delete;
    OutsidePlayer& operator=(const OutsidePlayer&) = delete;
    ~OutsidePlayer();

    /// Tells it the news and takes what it has said, waiting at most that long for more.
    BotAdapter::Need exchangeMessages(const Match& match, int waitMs = 0);
    /// Adds its presses in the next tick.
    void act(const Match& match, Input& input);
    /// Why it has lost, the first time that this is asked after that.
    std::optional<Text> takeFailure() { return std::exchange(m_unreportedFailure, {}); }

private:
    void sendWhatIsDue();
    void readLines();
    void checkIsResponding();
    void fail(const Text& cause);

    bool m_isJson;
    int m_seat;
    std::unique_ptr<BotAdapter> m_adapter;
    QProcess m_process;
    std::deque<BotAdapter::Outgoing> m_unsent;
    QElapsedTimer m_sinceLastSent;
    int m_linesSinceLastSent = 0;
    bool m_hasAnswered = false;
    bool m_hasFailed = false;
    std::optional<Text> m_unreportedFailure;
};

} // namespace quarters

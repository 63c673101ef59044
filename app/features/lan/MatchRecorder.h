// Enters a room's match on the leaderboard for those who played it at this computer, however it ends.
#pragma once

#include "app/net/RoomClient.h"
#include "app/store/scores/SafetyEntry.h"
#include "app/ui/input/Seating.h"

namespace quarters::lan {

class MatchRecorder : public QObject {
    Q_OBJECT
public:
    /// For the client's present match, which has just begun.
    MatchRecorder(ScoreService& scores, RoomClient& client, const Seating& seating);
    /// A match that is still under way is entered as broken off.
    ~MatchRecorder() override { enter(); }

private:
    void enter();

    ScoreService& m_scores;
    std::shared_ptr<const party::MemberMatch> m_match; ///< Null once it has been entered.
    std::vector<OwnerId> m_owners;
    std::optional<SafetyEntry> m_safetyEntry;
};

} // namespace quarters::lan

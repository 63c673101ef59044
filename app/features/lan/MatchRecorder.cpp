#include "app/features/lan/MatchRecorder.h"

#include "app/net/RoomResult.h"

namespace quarters::lan {

MatchRecorder::MatchRecorder(ScoreService& scores, RoomClient& client, const Seating& seating)
    : m_scores(scores)
    , m_match(client.room().match())
{
    for (const Seating::Place& place : seating.places)
        m_owners.push_back(place.owner);
    connect(&client, &RoomClient::matchAdvanced, this, [this] {
        if (m_match && !m_safetyEntry)
            m_safetyEntry.emplace(m_scores, [this] { return playedGameOf(*m_match, m_owners); });
    });
    connect(&client, &RoomClient::matchEnded, this, &MatchRecorder::enter);
}

void MatchRecorder::enter()
{
    m_safetyEntry.reset();
    if (const auto match = std::exchange(m_match, nullptr))
        m_scores.finish(KeptGames::newId(), playedGameOf(*match, m_owners));
}

} // namespace quarters::lan

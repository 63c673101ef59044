// Follows the games at this computer. It keeps a copy of the one in progress, enters the result when it
// ends or is given up, and adds the best score, the placing and Watch to the page.
#pragma once

#include "app/features/leaderboard/PlacingForm.h"
#include "app/services/Services.h"
#include "app/ui/play/MatchPage.h"

namespace quarters {

/// A test play, practice or a show by the computer does not wait in the lobby.
bool isWorthKeeping(const MatchPlan& plan);

class GameRecorder : public QObject {
public:
    /// Becomes a child of the driver.
    GameRecorder(Services& services, LocalDriver& driver);

private:
    const Session& session() const { return m_driver.session(); }
    void begin();
    void keepCopy(Ticks ifOlderThan);
    void setAside();
    void showBest(MatchPage& page);
    void announceNewBest(MatchPage& page);
    void offerToWatch(OverlayCard& card);
    void showPlacing(MatchPage& page);
    void nameFirstProfile(const QString& name);
    void reassign(const QString& id, int seat, const Participant& person);
    PlayedGame played() const;

    Services& m_services;
    LocalDriver& m_driver;
    QPointer<PlacingForm> m_form;
    QDate m_begunOn;
    Ticks m_keptAt = 0;
    std::optional<std::int64_t> m_scoreToBeat; ///< Until the present game has beaten it.
    Placings m_placings;                       ///< Of the present game, once it is entered.
};

} // namespace quarters

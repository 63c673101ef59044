// Follows the games of one level at this computer: it brings the ghost, and adds the medal and the way on to
// the result card.
#pragma once

#include "app/services/Services.h"
#include "app/ui/play/MatchPage.h"

namespace quarters {

/// Opens the proof, to be watched or raced.
void watchAuthor(Services& services, const LevelRef& level);

class LevelRun : public QObject {
    Q_OBJECT

public:
    /// Becomes a child of the driver. A ghost that the driver has already stays.
    LevelRun(Services& services, LocalDriver& driver, LevelRef level);

    /// For a page that was made before this run. It adds itself to every later one.
    void addTo(MatchPage& page);

signals:
    /// Emitted from the result card of a pack's last level.
    void standingsWanted(const quarters::SharedPack& pack);
    /// Emitted from the result card of the win that finishes a campaign.
    void endingWanted(const quarters::SharedPack& pack);

private:
    void introduce(MatchPage& page) const;
    void raceOwnBest();
    void race(const std::string& replay, const QString& name);
    void addSteps(OverlayCard& card);
    void addToResult(Overlay& overlay) const;
    bool endsItsCampaign() const;
    bool isDaily() const { return m_level.owner->kind == PackEntry::Kind::Daily; }

    Services& m_services;
    LocalDriver& m_driver;
    LevelRef m_level;
    bool m_wasWon = m_services.progress.wins().best(*m_level).has_value(); ///< Before this run.
    qint64 m_racedEntry = 0;
};

} // namespace quarters

// Where the ticks of a match come from: this computer, a LAN room or a replay. A driver takes the local
// presses, and gives the match to draw and the events to sound. It outlives the page that shows it.
#pragma once

#include "app/ui/input/Seating.h"
#include "app/ui/look/KeyHints.h"
#include "app/ui/play/Overlay.h"
#include "gamecore/match/Ghost.h"
#include "gamecore/match/Replay.h"

#include <optional>

namespace quarters {

class MatchPage;

class Driver : public QObject {
    Q_OBJECT

public:
    enum class Phase : std::uint8_t { Waiting, Playing, Paused, Over };
    enum class Role : std::uint8_t {
        Alone,    ///< Nobody else is waiting, so the match pauses whenever the player turns away.
        Shared,   ///< Others play too, so switching programs does not pause and no single key leaves.
        Watching, ///< Nobody here plays, so there is no countdown and no card covers the picture.
    };

    virtual Role role() const = 0;
    virtual Phase phase() const = 0;
    /// Empty until the plan is known.
    virtual std::optional<MatchPlan> plan() const = 0;
    /// The seats that are played from this computer. They never change.
    virtual Seating seating() const = 0;
    /// What to call each seat. The game uses its own word for a seat whose name is missing or empty.
    virtual std::vector<Text> seatNames() const { return {}; }
    /// False for a spectator.
    virtual bool canPause() const { return true; }
    /// False if the match is running already when play begins here.
    virtual bool needsCountdown() const { return true; }
    /// The driver's own keys, which are listed beside the game's and the page's.
    virtual std::vector<KeyHint> hints() const { return {}; }
    /// What to draw now; null while there is nothing yet.
    virtual const Match* picture() = 0;
    /// Null if none is being raced.
    virtual const Ghost* ghost() const { return nullptr; }
    /// How many of the next ticks change nothing that shows, unless somebody here presses something.
    virtual int ticksAtRest() const { return 0; }
    /// Call this only once the match is over.
    virtual Status result() { return picture()->status(); }
    /// Adds the driver's text and buttons to the card of the present phase. A card without a title is not
    /// shown.
    virtual void completeCard(OverlayCard& /*card*/) {}

    virtual void tick(const Input& pressed) = 0;
    /// Does nothing unless a match is under way.
    virtual void setPaused(bool paused) = 0;
    /// Restarts, but first asks for a second press if a slip of the finger would lose much.
    virtual void askToRestart() {}
    /// True if leaving now would cost the player something. Then the driver has them asked, and its page
    /// stays.
    virtual bool askToLeave() { return false; }
    /// Called when the player leaves the match.
    virtual void leave() {}
    /// Whether it still has brief work to do after leave(). If so, woundUp() is emitted when that is done.
    virtual bool isWindingUp() const { return false; }

signals:
    /// The phase, the card or the match has changed, or time has jumped. An ordinary tick does not emit this.
    void changed();
    void ghostChanged();
    /// Something went wrong that does not stop the match.
    void warned(const QString& message);
    void happened(const quarters::Events& events);
    /// A page has been made for this driver, and features may now add widgets to it.
    void shownOn(quarters::MatchPage& page);
    /// The player has left, and the driver is about to be deleted.
    void closed();
    void woundUp();
};

} // namespace quarters

// Where the ticks of a match come from: this computer, a lockstep or a replay. A driver takes the local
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
        Alone,    ///< Nobody waits elsewhere, so whatever takes the player away pauses it.
        Shared,   ///< Another program does not pause it, and no single key leaves it.
        Watching, ///< Nobody has to get ready, and no card covers the picture.
    };

    virtual Role role() const = 0;
    virtual Phase phase() const = 0;
    /// Nothing until it is known.
    virtual std::optional<MatchPlan> plan() const = 0;
    /// The seats that are played from this computer. They never change.
    virtual Seating seating() const = 0;
    /// What to call each seat. Where there is none, or it is empty, the game has its own word.
    virtual std::vector<Text> seatNames() const { return {}; }
    /// False for one who only follows what others play.
    virtual bool canPause() const { return true; }
    /// Its own keys, beside the game's and the page's.
    virtual std::vector<KeyHint> hints() const { return {}; }
    /// What to draw now; null while there is nothing yet.
    virtual const Match* picture() = 0;
    /// Null if none is being raced.
    virtual const Ghost* ghost() const { return nullptr; }
    /// How many of the next ticks change nothing that shows, unless somebody here presses something.
    virtual int ticksAtRest() const { return 0; }
    /// Once it is over.
    virtual Status result() { return picture()->status(); }
    /// Adds its own words and steps to the card of the present phase. One without a title is not shown.
    virtual void completeCard(OverlayCard& /*card*/) {}

    virtual void tick(const Input& pressed) = 0;
    /// Does nothing unless a match is under way.
    virtual void setPaused(bool paused) = 0;
    /// For a key that may have been a slip: where much would be lost, it asks for a second press.
    virtual void askToRestart() {}
    /// The player is done with it.
    virtual void leave() {}
    /// Whether it has something left to do after leave(), for a bounded time. Then woundUp() follows.
    virtual bool isWindingUp() const { return false; }

signals:
    /// Another phase, card or match, or a jump in time. Not for a tick.
    void changed();
    void ghostChanged();
    /// Something went wrong that does not stop the match.
    void warned(const QString& message);
    void happened(const quarters::Events& events);
    /// A page has been made for it, and can be added to.
    void shownOn(quarters::MatchPage& page);
    /// It has been left, and will be deleted.
    void closed();
    void woundUp();
};

} // namespace quarters

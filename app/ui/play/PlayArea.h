// Where a match is played: the playfield, the overlay on it and the keys below it. It holds the
// focus in play and feeds the input; keys that are not bound go on to its parent.
#pragma once

#include "app/ui/input/LocalInput.h"
#include "app/ui/play/Overlay.h"
#include "app/ui/play/PointerHider.h"
#include "app/ui/render/Playfield.h"

namespace quarters {

class PlayArea : public QWidget {
    Q_OBJECT

public:
    /// The input serves those seats whenever the area is shown.
    PlayArea(const Look& look, LocalInput& input, Seating seating);

    Playfield& playfield() { return *m_playfield; }
    Overlay& overlay() { return *m_overlay; }
    /// Whether a press is meant for a game, and not for a card or a replay.
    bool isInPlay() const { return m_seating.game != nullptr && !m_overlay->hasCard(); }
    /// Adds a widget between the playfield and the key hints.
    void addFooter(QWidget* footer);

    /// These hints follow the game's. Each shows the first of its keys that the game does not use, or
    /// its gamepad button while everybody here is using a gamepad.
    void setPageHints(std::vector<KeyHint> hints);
    void hidePointer(bool hidden) { m_pointer.setHiding(hidden); }

signals:
    /// Held keys have been released, because their real releases now go to another widget.
    void focusLost();
    /// A menu, dialog or widget of this program has taken the focus.
    void keysTaken();

protected:
    bool event(QEvent* event) override;

private:
    bool takeKey(const QKeyEvent& key);
    void showHints();
    std::vector<KeyHint> pageHintsForKeys() const;
    std::vector<KeyHint> pageHintsForPads() const;

    LocalInput& m_localInput;
    Playfield* m_playfield;
    Overlay* m_overlay;
    KeyHints* m_hints;
    PointerHider m_pointer{*this};
    Seating m_seating;
    std::vector<KeyHint> m_pageHints;
};

} // namespace quarters

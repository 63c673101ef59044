// Where a match is played: the playfield, the overlay on it and the keys below it. It holds the
// focus in play and feeds the input; keys that are not bound go on to its parent.
#pragma once

#include "app/ui/input/LocalInput.h"
#include "app/ui/play/Overlay.h"
#include "app/ui/render/Playfield.h"

namespace quarters {

class PlayArea : public QWidget {
    Q_OBJECT

public:
    PlayArea(const Look& look, LocalInput& input, QWidget* parent = nullptr);

    Playfield& playfield() { return *m_playfield; }
    Overlay& overlay() { return *m_overlay; }
    /// Whether a press is meant for a game, and not for a card or a replay.
    bool isInPlay() const { return m_seating.game != nullptr && !m_overlay->hasCard(); }
    /// Between the playfield and the keys.
    void addFooter(QWidget* footer);

    /// The input serves these seats whenever the area is shown. `pageHints` follow their keys, each
    /// with the first of its own keys that the game has not taken.
    void seat(Seating seating, std::vector<KeyHint> pageHints);

signals:
    /// Held keys have been let go, since their releases now go elsewhere.
    void focusLost();

protected:
    bool event(QEvent* event) override;

private:
    bool takeKey(const QKeyEvent& key);
    void showHints();

    LocalInput& m_localInput;
    Playfield* m_playfield;
    Overlay* m_overlay;
    KeyHints* m_hints;
    Seating m_seating;
    std::vector<KeyHint> m_pageHints;
};

} // namespace quarters

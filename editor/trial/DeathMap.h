// The level as it starts, with a mark wherever the computer died. More deaths make a larger mark.
#pragma once

#include "editor/art/GameArt.h"
#include "editor/trial/Trial.h"

namespace quarters {

class DeathMap : public QWidget {
    Q_OBJECT

public:
    /// The games must outlive the map. Call redrawMarks() when they change.
    DeathMap(const GameArt& art, const TrialGames& games);

    void showLevel(const Setup& setup);
    void redrawMarks() { m_layer->update(); }
    /// Highlights the deaths of that game, or of none with -1.
    void setChosenGame(int game);

signals:
    void deathPicked(int game, quarters::Ticks tick);
    void watchWanted();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void paintMarks(QPainter& painter) const;
    /// Picks the death nearest to that place. Returns false if none is near enough.
    bool pickAt(QPointF place);

    const GameArt& m_art;
    const TrialGames& m_games;
    MatchView* m_view = m_art.createView();
    QWidget* m_layer;
    std::vector<Color> m_rivals; ///< In a match of rivals, the colour of each seat.
    int m_chosen = -1;
};

} // namespace quarters

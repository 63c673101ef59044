// Shows the chosen kind's scene. It runs only while it is in sight and something happens in it.
#pragma once

#include "editor/art/GameArt.h"
#include "editor/kinds/ChosenKind.h"

#include <QElapsedTimer>
#include <QTimer>

namespace quarters {

class LivePicture : public QWidget {
    Q_OBJECT

public:
    LivePicture(const ChosenKind& kind, const GameArt& art);

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* /*event*/) override { restart(); }
    void hideEvent(QHideEvent* /*event*/) override { m_frames.stop(); }

private:
    void restart();

    const ChosenKind& m_kind;
    const GameArt& m_art;
    QElapsedTimer m_clock;
    QTimer m_frames;
};

} // namespace quarters

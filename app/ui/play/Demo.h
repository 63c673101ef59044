// Lets the computer play game after game in a playfield, without sound. It stops while the playfield cannot
// be seen.
#pragma once

#include "app/ui/play/GameLoop.h"
#include "app/ui/render/Playfield.h"
#include "gamecore/match/Session.h"

#include <optional>

namespace quarters {

class Demo : public QObject {
    Q_OBJECT

public:
    /// Becomes a child of the playfield.
    explicit Demo(Playfield& playfield);

    /// Shows a match from tick `headStart` on. The setup must be valid.
    void load(const Setup& setup, Ticks headStart = 0);
    /// Shows how a match starts, as a still picture.
    void showOpening(const Setup& setup);
    /// Null unless a match is loaded.
    const Setup* setup() const { return m_session ? &m_session->plan().setup : nullptr; }

    void setPlaying(bool playing);
    bool isRunning() const { return m_loop.isRunning(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void tick();
    void runIfSeen(bool isSeen);

    Playfield& m_playfield;
    GameLoop m_loop{this};
    std::optional<Session> m_session;
    int m_ticksSinceEnd = 0;
    bool m_playing = false;
};

} // namespace quarters

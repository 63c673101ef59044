// Reads gamepads through SDL's controller mappings, which make every pad look alike. Pads may come
// and go at any time; each takes the first free seat.
#pragma once

#include "app/ui/input/PadButton.h"
#include "app/ui/sdl/SdlSubsystem.h"

#include <QObject>
#include <QTimer>

#include <array>
#include <bitset>
#include <optional>

union SDL_Event;

namespace quarters {

class Gamepads : public QObject {
    Q_OBJECT

public:
    static constexpr int mostPads = 8;

    /// The first look for pads comes a moment later, so that start-up does not wait for it.
    explicit Gamepads(QObject* parent = nullptr);

    /// Empty if the seat has no pad.
    QString nameAt(int seat) const { return m_pads[seat].name; }
    bool hasAny() const;

    /// Reports what has happened since the last time. A timer calls it: once a second until there
    /// is a pad, and then often.
    void poll();
    int pollIntervalMs() const { return m_timer.interval(); }

signals:
    void buttonChanged(int seat, quarters::PadButton button, bool pressed);
    void pluggedIn(int seat);
    /// Comes after the release of every button that the pad held.
    void unplugged(int seat);

private:
    struct Pad {
        int id = -1; ///< SDL's instance id.
        QString name;
        std::bitset<padButtonCount> held;
    };

    bool takeEvent(SDL_Event& event);
    void handle(const SDL_Event& event);
    void seatNewPads();
    void unseat(int seat);
    std::optional<int> seatOf(int id) const;
    void moveAxis(int seat, int axis, int value);
    void hold(int seat, PadButton button, bool pressed);

    std::array<Pad, mostPads> m_pads;
    QTimer m_timer;
    std::optional<SdlSubsystem> m_sdl;
    bool m_wasKeptOut = false; ///< The sound held SDL's lock at the last poll.
};

} // namespace quarters

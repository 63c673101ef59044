// How levels travel in a room: a guest offers one of theirs, and anybody keeps one that was played.
#pragma once

#include "app/net/RoomClient.h"
#include "app/shell/Shell.h"

#include <QPushButton>

namespace quarters::lan {

/// The levels of the room's latest matches, the newest first. They are only in memory until somebody keeps
/// one.
using PlayedLevels = std::vector<party::Cup::Level>;

void notePlayed(PlayedLevels& levels, const party::MemberRoom& room);

class LevelsButton : public QPushButton {
    Q_OBJECT
public:
    LevelsButton(Shell& shell, RoomClient& client, const PlayedLevels& played);

private:
    bool mayOffer() const;
    void fillMenu();
    void chooseOffer();
    void keep(const party::Cup::Level& level);

    Shell& m_shell;
    RoomClient& m_client;
    const PlayedLevels& m_played;
};

} // namespace quarters::lan

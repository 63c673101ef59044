// A person at this computer, and the ids that say whose a result is.
#pragma once

#include "gamecore/game/Color.h"

#include <QString>

namespace quarters {

/// A profile's id, or `guestOwner` or `remoteOwner`. The database stores it.
using OwnerId = QString;

/// Somebody who played here without a profile, and is known only by name.
inline const OwnerId guestOwner;
/// Somebody who played at another computer.
inline const OwnerId remoteOwner = QStringLiteral("elsewhere");
/// The profile that every computer starts with. It owns what was stored before there were profiles.
inline const OwnerId firstProfile = QStringLiteral("first");

struct Profile {
    OwnerId id = firstProfile;
    QString name; ///< Only the first profile can be without one.
    Color color = Color::Green;

    /// The name, or else "Player 1".
    QString shownName() const;
    /// What goes before the keys of this person's own settings.
    QString settingsPrefix() const { return id == firstProfile ? QString() : "profiles/" + id + '/'; }

    friend bool operator==(const Profile&, const Profile&) = default;
};

/// The person in one seat of a match.
struct Participant {
    QString name;
    OwnerId owner = guestOwner;
};

} // namespace quarters

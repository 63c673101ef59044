// Shows who is playing, and opens the chooser of profiles.
#pragma once

#include "app/store/profiles/Profiles.h"

#include <QPushButton>

namespace quarters {

/// A disc in the profile's colour. It has their initial, so that colour is not all that tells people apart.
QIcon badgeOf(const Profile& profile);

/// Gives a button that profile's badge and name, cut to about that many letters.
void showProfileOn(QPushButton& button, const Profile& profile, int letters);

class ProfileButton : public QPushButton {
    Q_OBJECT

public:
    explicit ProfileButton(Profiles& profiles);
};

} // namespace quarters

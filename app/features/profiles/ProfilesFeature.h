// Makes the window follow the profiles: the lobby goes to the new person's next level, and the leaderboard
// takes a new name.
#pragma once

#include "app/shell/Shell.h"

namespace quarters {

class ProfilesFeature : public QObject {
    Q_OBJECT

public:
    explicit ProfilesFeature(Shell& shell);

private:
    void selectNextLevel();

    Shell& m_shell;
    Services& m_services = m_shell.services();
    bool m_isLevelOfAnother = false; ///< The selected level is where the previous person stood.
};

} // namespace quarters

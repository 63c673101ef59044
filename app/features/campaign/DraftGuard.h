// Tells and asks the user whenever changes to the open pack could be lost: when they cannot be saved, when
// another window has changed the same draft, and at quitting.
#pragma once

#include "app/features/campaign/OpenPack.h"
#include "app/shell/Shell.h"

namespace quarters {

class DraftGuard : public QObject {
    Q_OBJECT

public:
    DraftGuard(Shell& shell, OpenPack& open);

    /// Waits for the answer, if it has to ask.
    bool mayQuit();

private:
    void askAboutOtherVersion(const QString& theirPath);

    Shell& m_shell;
    OpenPack& m_open;
};

} // namespace quarters

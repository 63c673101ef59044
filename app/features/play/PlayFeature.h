// Gives every match that is opened a page in the window, and sound.
#pragma once

#include "app/shell/Shell.h"

namespace quarters {

class PlayFeature : public QObject {
public:
    explicit PlayFeature(Shell& shell);

private:
    void show(Driver& driver);

    Shell& m_shell;
};

} // namespace quarters

// Chooses the music for what the window shows: a running game's own, and the lobby's on pages that are about
// no one game. Elsewhere, in a pause and while the window is out of sight, there is none.
#pragma once

#include "app/shell/Shell.h"

namespace quarters {

class MusicChooser : public QObject {
public:
    /// The settings always have music, so that its volume can be judged.
    MusicChooser(Shell& shell, const Page& settings);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void choose();

    Shell& m_shell;
    const Page& m_settings;
    bool m_isInSight = false;
};

} // namespace quarters

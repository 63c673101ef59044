// Gives the window its Settings page, its music and its mute, sends the gamepads where they are wanted, and
// keeps the screen awake.
#pragma once

#include "app/features/preferences/MusicChooser.h"
#include "app/features/preferences/PadRouter.h"
#include "app/features/preferences/ScreenWaker.h"
#include "app/features/preferences/SettingsPage.h"
#include "app/shell/Shell.h"

namespace quarters {

class PreferencesFeature : public QObject {
    Q_OBJECT

public:
    explicit PreferencesFeature(Shell& shell);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addSound();
    void addGamepads();
    void addSettingsPage();
    void applyVolume();

    Shell& m_shell;
    Services& m_services = m_shell.services();
    PadRouter m_padRouter{m_services.input};
    ScreenWaker m_screenWaker{m_services.matches};
    QAction* m_mute = nullptr;
    PageOf<SettingsPage> m_page;
    MusicChooser m_musicChooser{m_shell, m_page};
};

} // namespace quarters

// Gives the window its sound, its gamepads and the Settings page.
#pragma once

#include "app/features/preferences/PadRouter.h"
#include "app/ui/audio/Speaker.h"
#include "app/ui/input/Gamepads.h"

class QAction;

namespace quarters {

class SettingsPage;
class Shell;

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
    void showSettings();

    Shell& m_shell;
    Speaker m_speaker;
    Gamepads m_pads;
    PadRouter m_padRouter;
    QAction* m_mute = nullptr;
    SettingsPage* m_page = nullptr; ///< Made when it is first wanted.
};

} // namespace quarters

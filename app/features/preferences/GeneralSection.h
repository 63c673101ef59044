// The settings that belong to no game: who is playing, language, look, sound, and which gamepads there are.
#pragma once

#include "app/store/profiles/Profiles.h"
#include "app/ui/input/Gamepads.h"

#include <QFormLayout>
#include <QWidget>

namespace quarters {

class GeneralSection : public QWidget {
    Q_OBJECT

public:
    GeneralSection(Settings& settings, Profiles& profiles, const Gamepads& pads);

    void focusLanguage() { m_language->setFocus(); }

private:
    void addHeading(const QString& text);
    void addRow(const QString& label, QWidget* field);
    void addProfile(Profiles& profiles);
    void addLanguage();
    void addTheme();
    void addVolume(const QString& label, const Setting<int>& which, const QString& objectName);
    void addToggle(const QString& text, const Setting<bool>& which, const QString& objectName);
    void addGamepads(const Gamepads& pads);

    Settings& m_settings;
    QFormLayout* m_form = new QFormLayout(this);
    QWidget* m_language = nullptr;
};

} // namespace quarters

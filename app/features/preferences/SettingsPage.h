// The Settings page: a list of sections, and the chosen one beside it. Every change applies at once.
#pragma once

#include "app/features/preferences/Choices.h"
#include "app/shell/Services.h"
#include "app/ui/input/Gamepads.h"

#include <QScrollArea>

namespace quarters {

class SettingsPage : public QWidget {
    Q_OBJECT

public:
    SettingsPage(Services& services, const Gamepads& pads);

    /// At that game's section, or with none at the general one.
    void open(const GameDefinition* game);

signals:
    void backRequested();

protected:
    void focusInEvent(QFocusEvent* event) override;

private:
    void showSection(int index);

    Services& m_services;
    const Gamepads& m_pads;
    Choices* m_sections;
    QScrollArea* m_scroll = new QScrollArea;
};

} // namespace quarters

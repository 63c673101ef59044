// The Settings page: a list of sections, and the chosen one beside it. Every change applies at once.
#pragma once

#include "app/features/preferences/Choices.h"
#include "app/services/Services.h"

#include <QScrollArea>

namespace quarters {

class SettingsPage : public QWidget {
    Q_OBJECT

public:
    explicit SettingsPage(Services& services);

    /// At that game's section, or with none at the general one.
    void open(const GameDefinition* game);
    void focusLanguage();

signals:
    void backRequested();

protected:
    void showEvent(QShowEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    void showSection(int index);

    Services& m_services;
    Choices* m_sections;
    QScrollArea* m_scroll = new QScrollArea;
};

} // namespace quarters

// The top of the editor's dock: the game, the preset, its menu, saving, and undo.
#pragma once

#include "app/features/editing/PresetCommands.h"
#include "app/shell/Services.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QMenu;
class QPushButton;

namespace quarters {

class PresetBar : public QWidget {
    Q_OBJECT

public:
    /// A preset is open.
    PresetBar(Services& services, OpenPreset& open, PresetCommands& commands);

signals:
    void closeWanted();

private:
    QLayout* createChoices();
    QLayout* createSaving();
    QMenu* createMenu();
    void listDeleted(QMenu* menu);
    void chooseGame(int index);
    void choosePreset(int index);
    void showEntry();
    void showEdits();

    Services& m_services;
    OpenPreset& m_open;
    PresetCommands& m_commands;
    std::vector<PresetEntry> m_entries;
    QComboBox* m_games;
    QComboBox* m_presets;
    QPushButton* m_save;
    QPushButton* m_saveAs;
    QLabel* m_state;
    QAction* m_undo;
    QAction* m_redo;
};

} // namespace quarters

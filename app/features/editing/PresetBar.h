// The top of the editor's dock: the game, the preset, its menu, saving, and undo.
#pragma once

#include "app/features/editing/PresetCommands.h"
#include "app/services/Services.h"
#include "editor/widgets/Widgets.h"

#include <QComboBox>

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
    QComboBox* m_games = withName("editedGame", new QComboBox);
    QComboBox* m_presets = withName("editedPreset", new QComboBox);
    QLabel* m_state = withName("editState", makeLabel({}, TextRole::Muted));
    QPushButton* m_save;
    QPushButton* m_saveAs;
    QToolButton* m_undo;
    QToolButton* m_redo;
};

} // namespace quarters

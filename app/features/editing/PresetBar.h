// The top of the editor's dock: the game, the preset, its menu, saving, and undo.
#pragma once

#include "app/features/editing/PresetCommands.h"
#include "app/shell/Shell.h"
#include "editor/shared/widgets/ListBox.h"
#include "editor/shared/widgets/Widgets.h"

namespace quarters {

class PresetBar : public QWidget {
    Q_OBJECT

public:
    /// A preset must be open already.
    PresetBar(Shell& shell, OpenPreset& open, PresetCommands& commands);

signals:
    void closeWanted();

protected:
    void showEvent(QShowEvent* /*event*/) override { refreshPresets(); }

private:
    QLayout* createChoices();
    QLayout* createSaving();
    QLayout* createState();
    QMenu* createMenu();
    void listDeleted(QMenu* menu);
    void chooseGame(int index);
    void choosePreset(int index);
    void refreshPresets();
    void listPresets();
    void showEntry();
    void showEdits();

    Shell& m_shell;
    Services& m_services = m_shell.services();
    OpenPreset& m_open;
    PresetCommands& m_commands;
    PresetCache& m_presetCache = m_services.selection.presetCache();
    QComboBox* m_games = withName("editedGame", new QComboBox);
    ListBox* m_presets = withName("editedPreset", new ListBox);
    QLabel* m_state = withName("editState", makeLabel({}, TextRole::Muted));
    QPushButton* m_new;
    QPushButton* m_save;
    QToolButton* m_undo;
    QToolButton* m_redo;
};

} // namespace quarters

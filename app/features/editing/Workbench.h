// The editor's place in the window: a page for the tabs, and a dock that shows beside that page.
#pragma once

#include "app/features/editing/PresetCommands.h"

#include <QWidget>

#include <memory>

class QDockWidget;

namespace quarters {

class EditorTabs;
class RulesPane;

class Workbench : public QWidget {
    Q_OBJECT

public:
    /// A preset is open.
    Workbench(Shell& shell, OpenPreset& open, PresetCommands& commands);
    ~Workbench() override;

    void focusFirstRule();

protected:
    bool eventFilter(QObject* dock, QEvent* event) override;

private:
    bool isShown() const;
    int wantedDockWidth() const;
    void followEntry();
    void followPage();
    void testPlay();

    Shell& m_shell;
    OpenPreset& m_open;
    std::unique_ptr<QDockWidget> m_dock;
    int m_dockWidth;
    const GameDefinition* m_game = nullptr;
    RulesPane* m_pane = nullptr;
    EditorTabs* m_tabs = nullptr;
};

} // namespace quarters

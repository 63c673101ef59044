// The editor's place in the window: a page for the stage, and a dock that shows beside that page.
#pragma once

#include "app/features/editing/PresetCommands.h"

#include <memory>

class QDockWidget;

namespace quarters {

class EditorTabs;
class PlayPage;
class RulesPane;

class Workbench : public QObject {
    Q_OBJECT

public:
    /// A preset is open.
    Workbench(Shell& shell, OpenPreset& open, PresetCommands& commands);
    ~Workbench() override;

    bool isShown() const;
    /// Ends a test play, if one is going.
    void show();
    void close();
    bool isTestPlaying() const;

protected:
    bool eventFilter(QObject* dock, QEvent* event) override;

private:
    int wantedDockWidth() const;
    void followEntry();
    void followPage(QWidget* page);
    void testPlay();

    Shell& m_shell;
    OpenPreset& m_open;
    std::unique_ptr<QWidget> m_page;
    std::unique_ptr<QDockWidget> m_dock;
    int m_dockWidth;
    std::unique_ptr<PlayPage> m_sparePlayPage; ///< For test plays while a game waits on the window's own.
    const GameDefinition* m_game = nullptr;
    RulesPane* m_pane = nullptr;
    EditorTabs* m_tabs = nullptr;
};

} // namespace quarters

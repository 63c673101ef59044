// The editor's place in the window: a page for the tabs, and a dock that shows beside that page.
#pragma once

#include "app/features/editing/PresetCommands.h"
#include "editor/art/Trace.h"

#include <QPointer>
#include <QWidget>

#include <memory>

class QDockWidget;

namespace quarters {

class EditorTabs;
class LocalDriver;
class PlayLog;
class Preview;
class SidePane;
class TimelinePane;
struct TestStart;

class EditorViews : public QWidget {
    Q_OBJECT

public:
    /// A preset must be open already.
    EditorViews(Shell& shell, OpenPreset& open, PresetCommands& commands, const GameArt& art);
    ~EditorViews() override;

    /// Goes to the tab of the first drawing, if there is one.
    void showDrawing();

protected:
    bool eventFilter(QObject* dock, QEvent* event) override;

private:
    bool isShown() const;
    int wantedDockWidth() const;
    void noteFocus(QWidget* from, QWidget* to);
    void restoreFocus();
    void followEntry();
    void buildPanes();
    void followPage();
    void testPlay(const TestStart& start);
    void traceTestPlay(LocalDriver& driver);
    void logTestPlay(LocalDriver& driver);
    void showTrace(const std::shared_ptr<const Trace>& trace);

    Shell& m_shell;
    OpenPreset& m_open;
    const GameArt& m_art;
    QPointer<QWidget> m_lastFocus;
    std::unique_ptr<QDockWidget> m_dock;
    int m_dockWidth;
    const GameDefinition* m_game = nullptr;
    SidePane* m_side = nullptr;
    EditorTabs* m_tabs = nullptr;
    Preview* m_preview = nullptr;
    TimelinePane* m_timeline = nullptr; ///< Null if the game has no logic.
    std::shared_ptr<PlayLog> m_log;     ///< Of the test play that is under way.
};

} // namespace quarters

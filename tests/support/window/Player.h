// Someone at the real window, for tests that drive its widgets.
#pragma once

#include "app/Arcade.h"
#include "gamecore/Catalog.h"

#include <QTest>

namespace quarters::test {

/// Generous, so that tests pass on a loaded machine. They do not wait it out unless they fail.
inline constexpr int patienceMs = 60'000;

class Player {
public:
    /// Starts the program and waits until its window is active. Destroying the player quits it.
    explicit Player(LaunchOptions options = {}, GameList games = catalog());

    Arcade& arcade() { return m_arcade; }
    Shell& shell() { return m_arcade.shell(); }
    PlayPage& playPage() { return shell().playPage(); }

    /// Keys go through the window system to whatever has the focus, shortcuts included.
    void tap(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void hold(Qt::Key key);
    void release(Qt::Key key);
    void type(const QString& text);
    void click(const QString& objectName);

    [[nodiscard]] bool waitFor(const std::function<bool()>& condition);
    [[nodiscard]] bool waitFor(PlayPage::State state);

    /// The visible widget with that object name, in any window; null if there is none.
    template <typename Widget = QWidget>
    Widget* find(const QString& objectName)
    {
        return dynamic_cast<Widget*>(findVisible(objectName));
    }

    /// Of a visible label or button; empty if there is none.
    QString textOf(const QString& objectName);

private:
    QWidget* findVisible(const QString& objectName);
    QWindow* focusedWindow();

    Arcade m_arcade;
};

} // namespace quarters::test

// Someone at the real window, for tests that drive its widgets.
#pragma once

#include "app/Arcade.h"
#include "app/ui/play/MatchPage.h"
#include "gamecore/Catalog.h"

#include <QTest>

namespace quarters::test {

/// Generous, so that tests pass on a loaded machine. They do not wait it out unless they fail.
inline constexpr int patienceMs = 60'000;

/// The state of the newest game at this computer.
enum class State : std::uint8_t { Empty, CountingDown, Playing, Paused, Over };

class Player {
public:
    /// Starts the program and waits until its window is active. Destroying the player quits it.
    explicit Player(LaunchOptions options = {}, GameList games = catalog());

    Arcade& arcade() { return m_arcade; }
    Shell& shell() { return m_arcade.shell(); }
    Services& services() { return m_arcade.services(); }
    Selection& selection() { return services().selection; }
    void play(const MatchPlan& plan) { services().matches.play(plan); }

    /// The newest game at this computer; null if there is none.
    LocalDriver* game() { return services().matches.localGame(); }
    const Session* session() { return game() != nullptr ? &game()->session() : nullptr; }
    State state();
    /// The match page that is on top; null if another page is.
    MatchPage* matchPage() { return qobject_cast<MatchPage*>(shell().currentPage()); }

    /// Keys go through the window system to whatever has the focus, shortcuts included.
    void tap(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void hold(Qt::Key key);
    void release(Qt::Key key);
    void type(const QString& text);
    void click(const QString& objectName);
    /// Opens the group of the rules form that holds that control, if one does.
    void unfold(const QString& objectName);
    /// Drags that file onto the window.
    void drop(const QString& path);

    /// Changes it on the Settings page, which stays open. Takes the language's own name for itself.
    [[nodiscard]] bool changeLanguage(const QString& name);

    /// While it waits, it presses Enter for a game that waits for its first key.
    [[nodiscard]] bool waitFor(const std::function<bool()>& condition);
    [[nodiscard]] bool waitFor(State state);

    /// The visible widget with that object name, in any window; null if there is none.
    template <typename Widget = QWidget>
    Widget* find(const QString& objectName)
    {
        return dynamic_cast<Widget*>(findVisible(objectName));
    }

    /// The text of a visible label or button; empty if there is none.
    QString textOf(const QString& objectName);

private:
    QWidget* findVisible(const QString& objectName);
    QWindow* focusedWindow();

    Arcade m_arcade;
};

} // namespace quarters::test

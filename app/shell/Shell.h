// The main window: menus, pages and shortcuts. Features attach themselves through this interface, and it
// knows none of them.
#pragma once

#include "app/services/Services.h"
#include "app/shell/FileDialogs.h"
#include "app/shell/Opened.h"
#include "app/shell/Page.h"

#include <QMainWindow>
#include <QMenu>
#include <QStackedWidget>

#include <array>
#include <functional>

namespace quarters {

class NoticeBar;

class Shell : public QMainWindow {
    Q_OBJECT

public:
    /// Where a command is offered. The first three are menus, and the others are places on a page.
    enum class Place : std::uint8_t {
        GameMenu,
        ViewMenu,
        HelpMenu,
        HomeHeader,
        BesidePlay,
        OnTheLan,
        BesideLevel, ///< A button beside the lobby's chosen level.
        LevelMenu,   ///< The menu of the lobby's chosen level.
        AmongPacks,
        InEditor, ///< The editor saves and selects the preset before the command runs.
    };

    explicit Shell(Services& services);

    Services& services() { return m_services; }
    FileDialogs& fileDialogs() { return m_fileDialogs; }

    /// Shows a page and gives it the focus. One that is already open comes to the front, and those over
    /// it close.
    void showPage(Page& page);
    /// Opens a page without making it yet. The first is the home, which never closes.
    void addPage(Page& page);
    /// Closes a page, wherever it lies among the open ones.
    void closePage(Page& page);
    /// Returns to the previous page. Escape does this when the page lets the key pass.
    void goBack() { closePage(*m_openPages.last()); }
    void goHome() { showPage(*m_openPages.first()); }
    QWidget* currentPage() const { return m_pages->currentWidget(); }
    bool isOnTop(const Page& page) const { return m_openPages.last() == &page; }
    bool isAtHome() const { return m_openPages.size() == 1; }
    /// Gives the subject of the topmost page that has one, or else what Play would start.
    MatchPlan planOnScreen() const;
    bool showsAGame() const;

    /// Adds a command. Its shortcut works in the whole window, also in full screen.
    QAction* addCommand(const char* name, const Text& text, const std::vector<Place>& places,
                        const QKeySequence& shortcut = {});
    QList<QAction*> commands(Place place) const { return m_menus[static_cast<int>(place)]->actions(); }

    /// Puts the menus and the pages into the language that is now in force.
    void retranslate();

    /// Shows plain text over the page for a while.
    void notify(const QString& text);

    /// An opener is offered everything that is opened by menu, drop, paste or command line. It returns false
    /// to leave that to another opener. It may throw a Refusal, which is shown with the file's name.
    using Opener = std::function<bool(const Opened&)>;
    void addOpener(Opener opener) { m_openers.push_back(std::move(opener)); }
    /// Asks for a file, and opens it.
    void chooseFile();
    /// The path may also be a share code.
    void openFile(const QString& path, bool isForEditing = false);
    /// Reports problems that an opener finds only after it has returned. The path may be empty.
    void tellCannotOpen(const QString& path, const Problems& problems);
    /// Opens whatever is on the clipboard. Ctrl+V does this when the page lets the key pass.
    void paste();
    /// Puts a file on the clipboard as a share code, and says so.
    void copyAsCode(std::string_view file);
    /// Gives the patterns of level files for a file dialog, such as "*.json *.txt".
    QString levelPatterns() const;

    /// A guard is asked before the window closes, and keeps it open by returning false.
    void addCloseGuard(std::function<bool()> mayClose) { m_closeGuards.push_back(std::move(mayClose)); }

signals:
    /// The window is up for the first time, and features may act on the launch options.
    void launched();
    void pageChanged();
    void languageChanging();
    void languageChanged();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void changeEvent(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addMenus();
    void showTopPage();
    void setTranslatedText(QAction* action, const Text& text) const;
    void openData(const QMimeData& data);
    void offer(const Opened& opened);
    void attemptToOpen(const QString& path, const std::function<void()>& open);
    void pauseGame() const;
    void rememberGeometry();

    Services& m_services;
    FileDialogs m_fileDialogs{m_services.settings, *this};
    QStackedWidget* m_pages = new QStackedWidget;
    NoticeBar* m_notices;
    QList<Page*> m_openPages; ///< The home page comes first.
    static constexpr std::size_t placeCount = static_cast<std::size_t>(Place::InEditor) + 1;
    std::array<QMenu*, placeCount> m_menus{};      ///< One menu for each Place.
    std::array<QAction*, placeCount> m_menuEnds{}; ///< The action that stays last in each menu.
    std::vector<Opener> m_openers;
    std::vector<std::function<bool()>> m_closeGuards;
};

} // namespace quarters

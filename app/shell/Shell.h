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
    /// Where a command is offered. After the menus come those that a page shows.
    enum class Place : std::uint8_t {
        GameMenu,
        ViewMenu,
        HelpMenu,
        HomeHeader,
        BesidePlay,
        BesideLevel, ///< In the lobby, as a button…
        LevelMenu,   ///< …or in the menu of the chosen level.
        AmongPacks,
        InEditor, ///< It finds the preset saved, and selected.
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
    /// To the page before this one. Escape does this when the page lets the key pass.
    void goBack() { closePage(*m_openPages.last()); }
    void goHome() { showPage(*m_openPages.first()); }
    QWidget* currentPage() const { return m_pages->currentWidget(); }
    bool isOnTop(const Page& page) const { return m_openPages.last() == &page; }
    bool isAtHome() const { return m_openPages.size() == 1; }
    /// The subject of the nearest page that has one, or else what Play would start.
    MatchPlan planOnScreen() const;
    bool showsAGame() const;

    /// Its shortcut works in the whole window, also in full screen.
    QAction* addCommand(const char* name, const Text& text, const std::vector<Place>& places,
                        const QKeySequence& shortcut = {});
    QList<QAction*> commands(Place place) const { return m_menus[static_cast<int>(place)]->actions(); }

    /// Puts the menus and the pages into the language that is now in force.
    void retranslate();

    /// Plain text that floats over the page for a while.
    void notify(const QString& text);

    /// Offered all that is opened by menu, drop, paste or command line. It returns false to pass, and may
    /// throw a Refusal, which is shown with the file's name.
    using Opener = std::function<bool(const Opened&)>;
    void addOpener(Opener opener) { m_openers.push_back(std::move(opener)); }
    /// Asks for a file, and opens it.
    void chooseFile();
    /// Or a share code in place of the path.
    void openFile(const QString& path, bool isForEditing = false);
    /// For an opener that finds out later. The path may be empty.
    void tellCannotOpen(const QString& path, const Problems& problems);
    /// Whatever is on the clipboard. Ctrl+V does this when the page lets the key pass.
    void paste();
    /// Puts a file on the clipboard as a share code, and says so.
    void copyAsCode(std::string_view file);
    /// For a file dialog, such as "*.json *.txt".
    QString levelPatterns() const;

    /// Asked before the window closes; false keeps it open.
    void addCloseGuard(std::function<bool()> mayClose) { m_closeGuards.push_back(std::move(mayClose)); }

signals:
    /// When the window is first up: act on the launch options.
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
    void entitle(QAction* action, const Text& text) const;
    void openData(const QMimeData& data);
    void offer(const Opened& opened);
    void attemptToOpen(const QString& path, const std::function<void()>& open);
    void pauseGame() const;
    void rememberPlace();

    Services& m_services;
    FileDialogs m_fileDialogs{m_services.settings, *this};
    QStackedWidget* m_pages = new QStackedWidget;
    NoticeBar* m_notices;
    QList<Page*> m_openPages; ///< The home first.
    static constexpr std::size_t placeCount = static_cast<std::size_t>(Place::InEditor) + 1;
    std::array<QMenu*, placeCount> m_menus{};      ///< For each Place.
    std::array<QAction*, placeCount> m_menuEnds{}; ///< What stays last in each.
    std::vector<Opener> m_openers;
    std::vector<std::function<bool()>> m_closeGuards;
};

} // namespace quarters

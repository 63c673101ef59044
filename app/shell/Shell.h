// The main window: menus and pages. The editor, the leaderboard, LAN play and the settings are
// features that attach themselves through this interface, and it knows none of them.
#pragma once

#include "app/shell/FileDialogs.h"
#include "app/shell/Lobby.h"
#include "app/shell/Services.h"
#include "app/ui/play/PlayPage.h"

#include <QMainWindow>
#include <QStackedWidget>

#include <array>
#include <functional>

namespace quarters {

class HelpPage;
class NoticeBar;

class Shell : public QMainWindow {
    Q_OBJECT

public:
    enum class Menu : std::uint8_t { Game, View, Help };

    explicit Shell(Services& services);
    ~Shell() override;

    Services& services() { return m_services; }
    Lobby& lobby() { return *m_lobby; }
    FileDialogs& fileDialogs() { return m_fileDialogs; }
    PlayPage& playPage() { return *m_playPage; }

    /// Shows a page and gives it the focus, taking it over on first use. A game in progress pauses
    /// behind it. A page that is already open comes to the front, and those over it close.
    void showPage(QWidget* page);
    QWidget* currentPage() const { return m_pages->currentWidget(); }
    /// To the page before this one. Escape does this when the page lets the key pass.
    void goBack();
    /// Closes a page, wherever it lies among the open ones.
    void closePage(QWidget* page);

    /// On the play page; going back returns to the page that is showing now. The plan has no problems.
    void play(const MatchPlan& plan) { play(Session(plan)); }
    void play(Session session);

    /// Its shortcut works in the whole window, also in full screen.
    QAction* addMenuAction(Menu menu, const QString& text, const QKeySequence& shortcut = {});
    /// Plain text that floats over the page for a while.
    void notify(const QString& text);

    /// Offered each file that is opened by menu, drop or command line, with its bytes. It returns
    /// false to pass, and may throw a Refusal, which is shown with the file's name.
    using FileOpener = std::function<bool(const QString& path, std::string_view bytes)>;
    void addFileOpener(FileOpener opener) { m_openers.push_back(std::move(opener)); }
    void openFile(const QString& path);

    /// Asked before the window closes; false keeps it open.
    void addCloseGuard(std::function<bool()> mayClose) { m_closeGuards.push_back(std::move(mayClose)); }

signals:
    /// Once in the program's life, when the first window is up: act on the launch options.
    void launched();
    /// Every guard has agreed, and a game in progress has been set aside.
    void closing();
    void pageChanged(QWidget* page);
    /// Each tick of whatever is being played or watched aloud. Any page may emit it.
    void sounded(const quarters::Events& events);
    /// Emitted by whoever makes a play page beside the window's own, for whoever keeps results.
    void playPageAdded(quarters::PlayPage& page);
    /// Emitted by LAN play, for the same.
    void lanMatchFinished(const quarters::Replay& replay, const quarters::Status& status,
                          const QStringList& names);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addMenus();
    void showTopPage();
    void showHelp();
    void chooseFile();

    Services& m_services;
    FileDialogs m_fileDialogs{m_services.settings, *this};
    QStackedWidget* m_pages = new QStackedWidget;
    Lobby* m_lobby;
    PlayPage* m_playPage;
    HelpPage* m_helpPage = nullptr;
    NoticeBar* m_notices;
    QList<QPointer<QWidget>> m_openPages; ///< The lobby first.
    std::array<QMenu*, 3> m_menus{};
    QAction* m_beforeQuit = nullptr;
    std::vector<FileOpener> m_openers;
    std::vector<std::function<bool()>> m_closeGuards;
};

} // namespace quarters

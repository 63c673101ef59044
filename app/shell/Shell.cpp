#include "app/shell/Shell.h"

#include "app/formats/ReplayFormat.h"
#include "app/shell/HelpPage.h"
#include "app/shell/NoticeBar.h"
#include "app/shell/WindowShortcuts.h"
#include "app/store/files/Files.h"
#include "editor/text/Translated.h"

#include <QApplication>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>

#include <algorithm>

namespace quarters {

Shell::Shell(Services& services)
    : m_services(services)
    , m_lobby(new Lobby(services))
    , m_playPage(new PlayPage(services.look, services.input))
    , m_notices(new NoticeBar(this))
{
    setWindowTitle(QStringLiteral("Quarters"));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    setCentralWidget(m_pages);
    setMinimumSize(760, 540); // Or the window would grow while a dock and a wide page change places.
    if (!restoreGeometry(services.settings.get(setting::windowGeometry)))
        resize(QSize(1280, 720).boundedTo(screen()->availableSize()));
    addMenus();
    new WindowShortcuts(*this);
    m_pages->addWidget(m_lobby);
    m_pages->addWidget(m_playPage);
    showPage(m_lobby);

    connect(m_lobby, &Lobby::playRequested, this, [this] { play(m_lobby->plan()); });
    connect(m_playPage, &PlayPage::backRequested, this, &Shell::goBack);
    connect(m_playPage, &PlayPage::sounded, this, &Shell::sounded);
    connect(&services.settings, &Settings::savingFailed, this, [this](const QString& path) {
        notify(tr("Your settings cannot be saved in %1. They last until you quit.")
                   .arg(QDir::toNativeSeparators(path)));
    });
}

Shell::~Shell()
{
    // While this is still a Shell: hiding the pages emits signals.
    hide();
}

void Shell::addMenus()
{
    m_menus
        = {menuBar()->addMenu(tr("&Game")), menuBar()->addMenu(tr("&View")), menuBar()->addMenu(tr("&Help"))};
    connect(addMenuAction(Menu::Game, tr("&Open a preset or replay…"), QKeySequence::Open),
            &QAction::triggered, this, &Shell::chooseFile);
    QAction* separator = m_menus.front()->addSeparator();
    connect(addMenuAction(Menu::Game, tr("&Quit"), Qt::CTRL | Qt::Key_Q), &QAction::triggered, this,
            &QWidget::close);
    m_beforeQuit = separator;
    connect(addMenuAction(Menu::View, tr("&Full screen"), Qt::Key_F11), &QAction::triggered, this,
            [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    connect(addMenuAction(Menu::Help, tr("&How to play"), Qt::Key_F1), &QAction::triggered, this,
            &Shell::showHelp);
    connect(addMenuAction(Menu::Help, tr("&About Quarters")), &QAction::triggered, this, [this] {
        notify(tr("Quarters %1 is free software under the MIT licence. It is built with Qt %2.")
                   .arg(QApplication::applicationVersion(), QString::fromLatin1(qVersion())));
    });
}

QAction* Shell::addMenuAction(Menu menu, const QString& text, const QKeySequence& shortcut)
{
    QAction* action = addAction(text, shortcut);
    action->setAutoRepeat(false);
    m_menus[static_cast<std::size_t>(menu)]->insertAction(menu == Menu::Game ? m_beforeQuit : nullptr,
                                                          action);
    return action;
}

void Shell::showPage(QWidget* page)
{
    if (m_pages->indexOf(page) < 0)
        m_pages->addWidget(page);
    if (const qsizetype place = m_openPages.indexOf(page); place >= 0)
        m_openPages.resize(place);
    m_openPages << page;
    showTopPage();
}

void Shell::goBack()
{
    closePage(currentPage());
}

void Shell::closePage(QWidget* page)
{
    if (page != m_lobby && m_openPages.removeOne(page))
        showTopPage();
}

void Shell::showTopPage()
{
    m_openPages.removeAll(nullptr);
    if (!m_openPages.contains(m_playPage))
        m_playPage->end();

    // A stack is as large as its largest page, unless the hidden ones are ignored.
    QWidget* top = m_openPages.last();
    for (int index = 0; index < m_pages->count(); ++index) {
        const auto policy = m_pages->widget(index) == top ? QSizePolicy::Preferred : QSizePolicy::Ignored;
        m_pages->widget(index)->setSizePolicy(policy, policy);
    }
    m_pages->setCurrentWidget(top);
    top->setFocus();
    if (const Session* session = m_playPage->session(); top == m_playPage && session != nullptr)
        m_services.look.setAccent(session->match().definition().accent);
    emit pageChanged(top);
}

void Shell::play(Session session)
{
    m_playPage->end();
    m_services.look.setAccent(session.match().definition().accent);
    m_openPages.removeOne(m_playPage);
    showPage(m_playPage);
    m_playPage->begin(std::move(session));
}

void Shell::showHelp()
{
    if (m_helpPage == nullptr) {
        m_helpPage = new HelpPage;
        connect(m_helpPage, &HelpPage::backRequested, this, &Shell::goBack);
    }
    const Session* session = m_playPage->session();
    m_helpPage->explain(session != nullptr ? session->plan() : m_lobby->plan(), m_services.input);
    showPage(m_helpPage);
}

void Shell::notify(const QString& text)
{
    m_notices->post(text);
}

void Shell::chooseFile()
{
    m_fileDialogs.askToOpen(tr("Open a preset or replay"),
                            tr("Presets and replays (%1)").arg(u"*.json *.txt *.qreplay"),
                            [this](const QString& path) { openFile(path); });
}

void Shell::openFile(const QString& path)
{
    try {
        const std::string bytes = readFile(path, maxReplayBytes);
        if (std::ranges::none_of(m_openers, [&](const FileOpener& opener) { return opener(path, bytes); }))
            throw Refusal(phrase("Files", "This is neither a preset nor a replay."));
    } catch (const Refusal& refusal) {
        notify(tr("Cannot open %1.").arg(QFileInfo(path).fileName()) + u'\n'
               + translated(refusal.problems()));
    }
}

void Shell::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Escape || event->isAutoRepeat())
        QMainWindow::keyPressEvent(event);
    else if (currentPage() == m_lobby)
        setWindowState(windowState() & ~Qt::WindowFullScreen);
    else
        goBack();
}

void Shell::closeEvent(QCloseEvent* event)
{
    m_playPage->pause();
    if (!std::ranges::all_of(m_closeGuards, [](const auto& mayClose) { return mayClose(); })) {
        event->ignore();
        return;
    }
    m_playPage->end();
    m_services.settings.set(setting::windowGeometry, saveGeometry());
    emit closing();
}

void Shell::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::WindowStateChange)
        menuBar()->setHidden(isFullScreen());
    QMainWindow::changeEvent(event);
}

void Shell::dragEnterEvent(QDragEnterEvent* event)
{
    if (std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile))
        event->acceptProposedAction();
}

void Shell::dropEvent(QDropEvent* event)
{
    event->acceptProposedAction();
    // After the drop has returned, so that a question about the file does not hold up the sender.
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile())
            QTimer::singleShot(0, this, [this, path = url.toLocalFile()] { openFile(path); });
    }
}

} // namespace quarters

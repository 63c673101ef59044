#include "app/shell/Shell.h"

#include "app/formats/ReplayFormat.h"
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

Shell::Shell(Services& services) : m_services(services), m_notices(new NoticeBar(this))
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
    // A session manager is about to log out, and may take the display away before it ends us.
    connect(qApp, &QGuiApplication::commitDataRequest, this, [this] {
        pauseGame();
        rememberPlace();
    });
    connect(&services.scores, &ScoreService::trouble, this, &Shell::notify);
    connect(&services.settings, &Settings::savingFailed, this, [this](const QString& path) {
        notify(tr("Your settings cannot be saved in %1. They last until you quit.")
                   .arg(QDir::toNativeSeparators(path)));
    });
}

void Shell::addMenus()
{
    std::ranges::generate(m_menus, [this] { return new QMenu(this); });
    const std::array titles{phrase("Shell", "&Game"), phrase("Shell", "&View"), phrase("Shell", "&Help")};
    for (std::size_t menu = 0; menu < titles.size(); ++menu)
        entitle(menuBar()->addMenu(m_menus[menu]), titles[menu]);

    connect(addCommand("open", phrase("Shell", "&Open a preset or replay…"), {Place::GameMenu},
                       QKeySequence::Open),
            &QAction::triggered, this, &Shell::chooseFile);
    QAction* separator = m_menus.front()->addSeparator();
    connect(addCommand("quit", phrase("Shell", "&Quit"), {Place::GameMenu}, Qt::CTRL | Qt::Key_Q),
            &QAction::triggered, this, &QWidget::close);
    connect(addCommand("fullScreen", phrase("Shell", "&Full screen"), {Place::ViewMenu}, Qt::Key_F11),
            &QAction::triggered, this, [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    QAction* about = addCommand("about", phrase("Shell", "&About Quarters"), {Place::HelpMenu});
    connect(about, &QAction::triggered, this, [this] {
        notify(tr("Quarters %1 is free software under the MIT licence. It is built with Qt %2.")
                   .arg(QApplication::applicationVersion(), QString::fromLatin1(qVersion())));
    });
    m_menuEnds = {separator, nullptr, about};
}

QAction* Shell::addCommand(const char* name, const Text& text, const std::vector<Place>& places,
                           const QKeySequence& shortcut)
{
    QAction* action = addAction({}, shortcut);
    action->setObjectName(name);
    action->setAutoRepeat(false);
    entitle(action, text);
    for (const Place place : places)
        m_menus[static_cast<int>(place)]->insertAction(m_menuEnds[static_cast<int>(place)], action);
    return action;
}

void Shell::entitle(QAction* action, const Text& text) const
{
    action->setText(translated(text));
    connect(this, &Shell::languageChanging, action, [action, text] { action->setText(translated(text)); });
}

void Shell::retranslate()
{
    m_pages->hide(); // Or each page would show in turn as the one before it goes.
    emit languageChanging();
    showTopPage();
    emit languageChanged();
}

void Shell::showPage(Page& page)
{
    connect(this, &Shell::languageChanging, &page, &Page::discardWidget, Qt::UniqueConnection);
    if (!m_openPages.contains(&page))
        m_openPages << &page;
    while (!isOnTop(page))
        emit m_openPages.takeLast()->closed();
    showTopPage();
}

void Shell::closePage(Page& page)
{
    const bool wasOnTop = isOnTop(page);
    if (m_openPages.startsWith(&page) || !m_openPages.removeOne(&page))
        return;
    emit page.closed();
    if (wasOnTop)
        showTopPage();
}

MatchPlan Shell::planOnScreen() const
{
    for (auto page = m_openPages.rbegin(); page != m_openPages.rend(); ++page) {
        if (std::optional<MatchPlan> plan = (*page)->subject())
            return std::move(*plan);
    }
    return m_services.selection.plan();
}

bool Shell::showsAGame() const
{
    return std::ranges::any_of(m_openPages, [](const Page* page) { return page->subject().has_value(); });
}

void Shell::showTopPage()
{
    QWidget* top = m_openPages.last()->widget();
    if (m_pages->indexOf(top) < 0)
        m_pages->addWidget(top);
    // A stack is as large as its largest page, unless the hidden ones are ignored.
    for (int index = 0; index < m_pages->count(); ++index) {
        const auto policy = m_pages->widget(index) == top ? QSizePolicy::Preferred : QSizePolicy::Ignored;
        m_pages->widget(index)->setSizePolicy(policy, policy);
    }
    m_pages->setCurrentWidget(top);
    m_pages->show();
    top->setFocus();
    emit pageChanged();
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
    else if (isAtHome())
        setWindowState(windowState() & ~Qt::WindowFullScreen);
    else
        goBack();
}

void Shell::closeEvent(QCloseEvent* event)
{
    pauseGame();
    if (std::ranges::all_of(m_closeGuards, [](const auto& mayClose) { return mayClose(); }))
        m_services.matches.closeAll();
    else
        event->ignore();
}

void Shell::hideEvent(QHideEvent* /*event*/)
{
    rememberPlace();
}

/// Which also keeps a copy of it.
void Shell::pauseGame()
{
    if (Driver* game = m_services.matches.localGame())
        game->setPaused(true);
}

void Shell::rememberPlace()
{
    m_services.settings.set(setting::windowGeometry, saveGeometry());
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

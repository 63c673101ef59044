#include "app/shell/Shell.h"

#include "app/formats/PackFormat.h"
#include "app/shell/NoticeBar.h"
#include "app/shell/WindowFitter.h"
#include "app/shell/WindowShortcuts.h"
#include "app/store/files/Files.h"
#include "app/store/files/ShareCode.h"
#include "editor/shared/text/Translated.h"

#include <QApplication>
#include <QClipboard>
#include <QMenuBar>
#include <QMimeData>

#include <algorithm>

namespace quarters {

Shell::Shell(Services& services) : m_services(services), m_notices(new NoticeBar(this))
{
    setWindowTitle(QStringLiteral("Quarters"));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    setCentralWidget(m_pages);
    new WindowFitter(*this, services.look, services.settings.get(setting::windowGeometry));
    addMenus();
    new WindowShortcuts(*this);
    // A session manager is about to log out, and may take the display away before it ends us.
    connect(qApp, &QGuiApplication::commitDataRequest, this, [this] {
        pauseGame();
        rememberGeometry();
    });
    connect(&services.scores, &ScoreService::trouble, this, &Shell::notify);
    connect(&services.settings, &Settings::valueIgnored, this, [this](const QString& key) {
        notify(tr("The value of %1 in the settings file cannot be used, so its default counts.").arg(key));
    });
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
        setTranslatedText(menuBar()->addMenu(m_menus[menu]), titles[menu]);

    connect(addCommand("open", phrase("Shell", "&Open a level, pack or replay…"), {Place::GameMenu},
                       QKeySequence::Open),
            &QAction::triggered, this, &Shell::chooseFile);
    connect(addCommand("paste", phrase("Shell", "&Paste a level or code"), {Place::GameMenu}),
            &QAction::triggered, this, &Shell::paste);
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
    setTranslatedText(action, text);
    for (const Place place : places)
        m_menus[static_cast<int>(place)]->insertAction(m_menuEnds[static_cast<int>(place)], action);
    return action;
}

void Shell::setTranslatedText(QAction* action, const Text& text) const
{
    action->setText(translated(text));
    connect(this, &Shell::languageChanging, action, [action, text] { action->setText(translated(text)); });
}

void Shell::retranslate()
{
    m_pages->hide(); // Otherwise each page would show in turn as the one above it is deleted.
    emit languageChanging();
    showTopPage();
    emit languageChanged();
}

void Shell::addPage(Page& page)
{
    connect(this, &Shell::languageChanging, &page, &Page::discardWidget, Qt::UniqueConnection);
    if (!m_openPages.contains(&page))
        m_openPages << &page;
}

void Shell::showPage(Page& page)
{
    addPage(page);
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
    const auto nearest = std::ranges::find_if(m_openPages.rbegin(), m_openPages.rend(),
                                              [](const Page* page) { return page->subject().has_value(); });
    return nearest != m_openPages.rend() ? *(*nearest)->subject() : m_services.selection.planToShow();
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

QString Shell::levelPatterns() const
{
    QStringList patterns{"*.json", "*.txt"};
    for (const GameDefinition* game : m_services.games) {
        for (const LevelFormat& format : game->levelFormats) {
            for (const std::string_view ending : format.fileEndings)
                patterns << "*." + QString::fromUtf8(ending);
        }
    }
    return (patterns << "*.png" << "*.jpg" << "*.jpeg" << "*.gif" << "*.bmp").join(u' ');
}

void Shell::chooseFile()
{
    m_fileDialogs.askToOpen(
        tr("Open a level, pack or replay"),
        tr("Levels, packs and replays (%1)").arg(levelPatterns() + " *.qpack *.qresults *.qreplay"),
        [this](const QString& path) { openFile(path); });
}

void Shell::openFile(const QString& path, bool isForEditing)
{
    attemptToOpen(isShareCode(path) ? QString() : path, [&] {
        Opened file = Opened::file(path);
        file.isForEditing = isForEditing && !file.path.isEmpty();
        offer(file);
    });
}

void Shell::copyAsCode(std::string_view file)
{
    const QString code = QString::fromStdString(shareCodeOf(file));
    QApplication::clipboard()->setText(code);
    notify(tr("Copied a code of %L1 characters. Ctrl+V in Quarters opens it.").arg(code.size()));
}

void Shell::paste()
{
    if (const QMimeData* data = QApplication::clipboard()->mimeData())
        openData(*data);
}

/// The data is opened later, so that a question about it does not block the program that it was dragged from.
void Shell::openData(const QMimeData& data)
{
    const QList<QUrl> urls = data.urls();
    for (const QUrl& url : urls) {
        if (url.isLocalFile())
            QTimer::singleShot(0, this, [this, path = url.toLocalFile()] { openFile(path); });
    }
    if (std::ranges::any_of(urls, &QUrl::isLocalFile))
        return;
    try {
        QTimer::singleShot(
            0, this, [this, opened = Opened::data(data)] { attemptToOpen({}, [&] { offer(opened); }); });
    } catch (const Refusal& refusal) {
        notify(translated(refusal.problems()));
    }
}

/// A message may hold several codes, such as everyone's results. One that is refused does not stop the
/// others.
void Shell::offer(const Opened& opened)
{
    const auto toOpeners = [this](const Opened& one) {
        if (std::ranges::none_of(m_openers, [&](const Opener& opener) { return opener(one); }))
            throw Refusal(phrase("Files", "This is neither a preset nor a replay."));
    };
    const std::vector<std::string_view> codes = shareCodesIn(opened.text);
    if (codes.empty())
        toOpeners(opened);
    Problems damaged;
    for (std::string& file : decodeShareCodes(codes, maxPackBytes, damaged))
        attemptToOpen(opened.path, [&] { toOpeners({.text = std::move(file)}); });
    if (!damaged.empty())
        notify(translated(damaged));
}

void Shell::attemptToOpen(const QString& path, const std::function<void()>& open)
{
    try {
        open();
    } catch (const Refusal& refusal) {
        tellCannotOpen(path, refusal.problems());
    }
}

void Shell::tellCannotOpen(const QString& path, const Problems& problems)
{
    notify((path.isEmpty() ? tr("Cannot open that.") : tr("Cannot open %1.").arg(QFileInfo(path).fileName()))
           + u'\n' + translated(problems));
}

void Shell::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Paste) && !event->isAutoRepeat())
        paste();
    else if (event->key() != Qt::Key_Escape || event->isAutoRepeat())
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
    rememberGeometry();
}

/// Pausing also stores a copy of the game.
void Shell::pauseGame() const
{
    if (Driver* game = m_services.matches.localGame())
        game->setPaused(true);
}

void Shell::rememberGeometry()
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
    if (event->mimeData()->hasText() || event->mimeData()->hasImage())
        event->acceptProposedAction();
}

void Shell::dropEvent(QDropEvent* event)
{
    event->acceptProposedAction();
    openData(*event->mimeData());
}

} // namespace quarters

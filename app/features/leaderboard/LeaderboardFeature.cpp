#include "app/features/leaderboard/LeaderboardFeature.h"

#include "app/features/leaderboard/LeaderboardPage.h"
#include "app/features/leaderboard/ReplayPage.h"
#include "app/formats/ReplayFormat.h"
#include "app/store/files/Files.h"
#include "app/store/scores/Csv.h"

#include <QGuiApplication>
#include <QWindow>

namespace quarters {

namespace {

/// With its player's name as it is now, and in a duel the opponent's, for whoever receives it.
std::string signedReplay(ScoreStore& store, const Entry& entry)
{
    std::string file = store.replayFile(entry.id);
    try {
        Replay replay = readReplay(file, store.games());
        replay.names = {};
        for (const Entrant& entrant : {entry.opponent, entry.player}) {
            if (!entrant.name.isEmpty())
                replay.names.at(entrant.seat) = entrant.name.toStdString();
        }
        return writeReplay(replay);
    } catch (const Refusal&) {
        return file; // A newer release may have stored it, and can still play it.
    }
}

} // namespace

LeaderboardFeature::LeaderboardFeature(Shell& shell)
    : m_shell(shell)
    , m_scores(shell.services().games, dataFolder())
    , m_recorder(shell, shell.playPage(), m_scores)
    , m_lobbyScores(shell, m_scores, m_recorder)
{
    QAction* action = shell.addMenuAction(Shell::Menu::View, tr("&Leaderboard"), Qt::CTRL | Qt::Key_L);
    action->setObjectName("leaderboard");
    shell.lobby().addHeaderAction(action);
    shell.addFileOpener(
        [this](const QString& path, std::string_view bytes) { return openReplay(path, bytes); });

    connect(action, &QAction::triggered, this, &LeaderboardFeature::toggleLeaderboard);
    connect(&m_scores, &ScoreService::trouble, &shell, &Shell::notify);
    connect(&m_scores, &ScoreService::changed, this, &LeaderboardFeature::refresh);
    connect(&shell, &Shell::playPageAdded, this, [this](PlayPage& page) {
        auto* recorder = new GameRecorder(m_shell, page, m_scores);
        recorder->setParent(this);
        connect(&page, &QObject::destroyed, recorder, [recorder] { delete recorder; });
    });
    connect(&shell, &Shell::lanMatchFinished, this,
            [this](const Replay& replay, const Status& status, const QStringList& names) {
                m_scores.finish(KeptGames::newId(), {replay, status, {names.value(0), names.value(1)}});
            });
    connect(&m_scores, &ScoreService::placed, this, [this](const QString& /*id*/, const Placings& placings) {
        if (!placings.empty())
            m_latestEntry = placings.front().entry.id;
    });
    // Another window, or the command line, may have written meanwhile.
    connect(qGuiApp, &QGuiApplication::focusWindowChanged, this, [this](const QWindow* focused) {
        if (focused != nullptr && focused == m_shell.windowHandle())
            refresh();
    });
    // Reading the whole file can wait until the window is up.
    QTimer::singleShot(std::chrono::milliseconds(700), &m_scores, &ScoreService::verify);
}

LeaderboardFeature::~LeaderboardFeature() = default;

LeaderboardPage& LeaderboardFeature::leaderboardPage()
{
    if (m_leaderboardPage)
        return *m_leaderboardPage;
    m_leaderboardPage = std::make_unique<LeaderboardPage>(m_shell.services(), m_scores);
    const LeaderboardPage* page = m_leaderboardPage.get();
    connect(page, &LeaderboardPage::backRequested, &m_shell, &Shell::goBack);
    connect(page, &LeaderboardPage::watchRequested, this, &LeaderboardFeature::watchEntry);
    connect(page, &LeaderboardPage::importRequested, this, &LeaderboardFeature::chooseReplay);
    connect(page, &LeaderboardPage::playRequested, this,
            [this](const GameDefinition& game, const Preset& preset) {
                m_shell.play(m_shell.lobby().planFor(game, preset));
            });
    connect(page, &LeaderboardPage::replayExportRequested, this,
            [this](const Entry& entry, const GameDefinition& game) {
                exportFile(tr("Export a replay"),
                           QString::fromStdString(game.id + '-' + std::to_string(entry.score)
                                                  + std::string(replayExtension)),
                           [entry](ScoreStore& store) { return signedReplay(store, entry); });
            });
    connect(page, &LeaderboardPage::csvRequested, this, [this] {
        exportFile(tr("Export all scores"), "quarters-scores.csv",
                   [](ScoreStore& store) { return csvFile(csvLines(store, store.games())); });
    });
    return *m_leaderboardPage;
}

ReplayPage& LeaderboardFeature::replayPage()
{
    if (m_replayPage)
        return *m_replayPage;
    m_replayPage = std::make_unique<ReplayPage>(m_shell.services().look, m_shell.services().games);
    ReplayPage* page = m_replayPage.get();
    connect(page, &ReplayPage::backRequested, &m_shell, &Shell::goBack);
    connect(page, &ReplayPage::sounded, &m_shell, &Shell::sounded);
    connect(page, &ReplayPage::entryRequested, this, &LeaderboardFeature::importReplay);
    connect(page, &ReplayPage::refused, this, [this, page](const QString& message) {
        m_shell.closePage(page);
        m_shell.notify(message);
    });
    connect(&m_shell, &Shell::pageChanged, page, [this, page](const QWidget* shown) {
        if (shown == &m_shell.lobby())
            page->unload();
    });
    return *page;
}

void LeaderboardFeature::toggleLeaderboard()
{
    LeaderboardPage& page = leaderboardPage();
    if (m_shell.currentPage() == &page) {
        m_shell.goBack();
        return;
    }
    const Session* session = m_shell.playPage().session();
    const MatchPlan plan = session != nullptr ? session->plan() : m_shell.lobby().plan();
    page.turnTo(TableKey::of(plan, firstPerson(plan)), m_latestEntry);
    m_shell.showPage(&page);
}

void LeaderboardFeature::refresh()
{
    m_lobbyScores.refresh();
    if (m_leaderboardPage)
        m_leaderboardPage->refresh();
}

void LeaderboardFeature::watchEntry(const Entry& entry, const QString& name)
{
    m_scores.ask(this, [this, id = entry.id, name](ScoreStore& store, KeptGames& /*kept*/) {
        return [this, name, file = store.replayFile(id)] {
            if (m_shell.currentPage() != m_leaderboardPage.get())
                return;
            replayPage().load(file, name, ReplayPage::Source::Leaderboard);
            m_shell.showPage(&replayPage());
        };
    });
}

bool LeaderboardFeature::openReplay(const QString& path, std::string_view bytes)
{
    if (!looksLikeReplay(bytes))
        return false;
    replayPage().load(std::string(bytes), QFileInfo(path).fileName(), ReplayPage::Source::File);
    m_shell.showPage(&replayPage());
    return true;
}

void LeaderboardFeature::chooseReplay()
{
    m_shell.fileDialogs().askToOpen(tr("Import a replay"),
                                    tr("Replays (%1)").arg('*' + QString::fromUtf8(replayExtension)),
                                    [this](const QString& path) { m_shell.openFile(path); });
}

void LeaderboardFeature::importReplay(const PlayedGame& game)
{
    m_scores.change(this, [this, game](ScoreStore& store, KeptGames& /*kept*/) {
        return [this, placings = store.enter(game), seat = firstPerson(game.replay.plan)] {
            const Placing& shown = placings.at(std::min<std::size_t>(seat, placings.size() - 1));
            if (!shown.isNew)
                m_shell.notify(tr("That game is already on the leaderboard."));
            if (m_shell.currentPage() != m_replayPage.get())
                return;
            leaderboardPage().turnTo(shown.table, shown.entry.id);
            m_shell.showPage(&leaderboardPage());
            m_shell.closePage(m_replayPage.get());
        };
    });
}

void LeaderboardFeature::exportFile(const QString& title, const QString& suggestedName,
                                    const std::function<std::string(ScoreStore&)>& contents)
{
    m_shell.fileDialogs().askToSave(title, suggestedName, [this, contents](const QString& path) {
        m_scores.ask(this, [this, contents, path](ScoreStore& store, KeptGames& /*kept*/) {
            writeFileAtomically(path, contents(store));
            return [this, path] { m_shell.notify(tr("Saved %1.").arg(QDir::toNativeSeparators(path))); };
        });
    });
}

} // namespace quarters

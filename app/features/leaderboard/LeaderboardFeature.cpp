#include "app/features/leaderboard/LeaderboardFeature.h"

#include "app/features/leaderboard/GameRecorder.h"
#include "app/features/leaderboard/QuitGuard.h"
#include "app/features/leaderboard/ReplayCommands.h"
#include "app/features/leaderboard/ReplayTransport.h"
#include "app/formats/FileKind.h"
#include "app/formats/ReplayFormat.h"
#include "app/store/files/Files.h"
#include "app/store/scores/Csv.h"
#include "editor/shared/text/Translated.h"
#include "gamecore/game/Seats.h"

#include <QGuiApplication>
#include <QWindow>

namespace quarters {

namespace {

/// The entry's replay as a file, with its date and the names that its players have now.
std::string replayWithNames(ScoreStore& store, const Entry& entry, ReplayUse use = ReplayUse::Shared)
{
    std::string file = store.replayFile(entry.id);
    Replay replay;
    try {
        replay = readReplay(file, store.games(), ReplayUse::Own);
    } catch (const Refusal&) {
        return file; // A newer release may have stored it, and can still play it.
    }
    replay.names = {};
    if (entry.seats > 2)
        std::ranges::transform(store.namesBeside(entry.id), replay.names.begin(), &QString::toStdString);
    for (const Entrant& entrant : {entry.opponent, entry.player}) {
        if (!entrant.name.isEmpty())
            replay.names.at(entrant.seat) = entrant.name.toStdString();
    }
    return writeReplay(replay, entry.isUndated ? std::nullopt : std::optional<std::int64_t>(entry.playedAt),
                       use);
}

} // namespace

LeaderboardFeature::LeaderboardFeature(Shell& shell) : m_shell(shell)
{
    QAction* action
        = shell.addCommand("leaderboard", phrase("Shell", "&Leaderboard"),
                           {Shell::Place::ViewMenu, Shell::Place::HomeHeader}, Qt::CTRL | Qt::Key_L);
    connect(action, &QAction::triggered, this,
            [this] { m_shell.isOnTop(m_page) ? m_shell.goBack() : showPage(); });
    m_page.setSubject([this] { return m_page->plan(); });
    shell.addOpener([this](const Opened& file) {
        const bool isReplay = kindOfFile(file.text) == FileKind::Replay;
        if (isReplay)
            watch(file.text, file.path.isEmpty() ? tr("A shared run") : QFileInfo(file.path).fileName(),
                  ReplayHeader::Source::File);
        return isReplay;
    });
    shell.addCloseGuard([&shell] { return QuitGuard(shell).mayQuit(); });
    connect(&m_services.matches, &Matches::watchWanted, this,
            [this](const Replay& replay, const QString& title, Ticks from) {
                watch(writeReplay(replay, {}, ReplayUse::Own), title, ReplayHeader::Source::Own, from);
            });

    connect(&m_services.matches, &Matches::fileWatchWanted, this,
            [this](const std::string& file, const QString& title) {
                watch(file, title, ReplayHeader::Source::Own);
            });
    connect(&m_services.matches, &Matches::opened, this, [this](Driver& driver) {
        if (auto* local = qobject_cast<LocalDriver*>(&driver))
            new GameRecorder(m_services, *local);
        if (driver.role() != Driver::Role::Watching) {
            connect(&driver, &Driver::closed, this, [this, &driver] {
                m_lastPlayed = driver.plan();
                m_selectedWhenPlayed = m_services.selection.inFront().path;
            });
        }
    });
    connect(&m_services.scores, &ScoreService::placed, this,
            [this](const QString& /*id*/, const Placings& placings) {
                if (!placings.empty())
                    m_latestEntry = placings.front().entry.id;
            });
    // Another window, or the command line, may have written meanwhile.
    connect(qGuiApp, &QGuiApplication::focusWindowChanged, this, [this](const QWindow* focused) {
        if (focused != nullptr && focused == m_shell.windowHandle())
            emit m_services.scores.changed();
    });
    // Reading the whole file can wait until the window is up.
    QTimer::singleShot(std::chrono::milliseconds(700), &m_services.scores, &ScoreService::verify);
}

void LeaderboardFeature::showPage()
{
    const auto tableOf = [](const MatchPlan& plan) { return TableKey::of(plan, firstPerson(plan)); };
    const Selection& selection = m_services.selection;
    const MatchPlan onScreen = m_shell.planOnScreen();
    const TableKey table = tableOf(meansLastPlayed(onScreen) ? *m_lastPlayed : onScreen);
    if (m_shell.isAtHome() && selection.level()) {
        // The lobby stands on the next level by itself, which is seldom the one that has scores.
        const bool isSameGame = m_lastPlayed && m_lastPlayed->setup.game == onScreen.setup.game;
        m_page->turnToScores(table,
                             tableOf(isSameGame ? *m_lastPlayed : selection.planToShow(selection.preset())),
                             m_latestEntry);
    } else {
        m_page->turnTo(table, m_latestEntry);
    }
    m_shell.showPage(m_page);
}

/// A party or a room plays with its own number of seats, so its table is not that of the rules on screen.
bool LeaderboardFeature::meansLastPlayed(const MatchPlan& onScreen) const
{
    if (!m_lastPlayed || qobject_cast<MatchPage*>(m_shell.currentPage()) != nullptr)
        return false;
    if (m_shell.isAtHome())
        return !isTestPlay(m_lastPlayed->origin)
            && m_services.selection.inFront().path == m_selectedWhenPlayed;
    const Setup& played = m_lastPlayed->setup;
    return played.game == onScreen.setup.game
        && isSameLevel(*played.game, onScreen.setup.rules, played.rules);
}

QWidget* LeaderboardFeature::makePage()
{
    auto* page = new LeaderboardPage(m_services);
    if (m_leftAt)
        page->turnTo(m_leftAt->first, m_leftAt->second);
    connect(page, &LeaderboardPage::left, this,
            [this](const TableKey& table, qint64 entry) { m_leftAt = {table, entry}; });
    connect(&m_services.scores, &ScoreService::changed, page, &LeaderboardPage::refresh);
    connect(page, &LeaderboardPage::backRequested, &m_shell, &Shell::goBack);
    connect(page, &LeaderboardPage::watchRequested, this, &LeaderboardFeature::watchEntry);
    connect(page, &LeaderboardPage::raceRequested, this, &LeaderboardFeature::raceEntry);
    connect(page, &LeaderboardPage::codeRequested, this, [this](const Entry& entry) {
        m_services.scores.ask(
            this, [entry](ScoreStore& store, KeptGames& /*kept*/) { return replayWithNames(store, entry); },
            [this](const std::string& file) { m_shell.copyAsCode(file); });
    });
    connect(page, &LeaderboardPage::importRequested, this, [this] {
        m_shell.fileDialogs().askToOpen(tr("Import a replay"),
                                        tr("Replays (%1)").arg('*' + QString::fromUtf8(replayExtension)),
                                        [this](const QString& path) { m_shell.openFile(path); });
    });
    connect(page, &LeaderboardPage::playRequested, this,
            [this](const GameDefinition& game, const Preset& preset) {
                m_services.matches.play(m_services.selection.planFor(game, preset));
            });
    connect(page, &LeaderboardPage::replayExportRequested, this,
            [this](const Entry& entry, const GameDefinition& game) {
                exportFile(tr("Export a replay"),
                           QString::fromStdString(game.id + '-' + std::to_string(entry.score)
                                                  + std::string(replayExtension)),
                           [entry](ScoreStore& store) { return replayWithNames(store, entry); });
            });
    connect(page, &LeaderboardPage::csvRequested, this, [this] {
        exportFile(tr("Export all scores"), "quarters-scores.csv",
                   [](ScoreStore& store) { return csvFile(csvLines(store, store.games())); });
    });
    return page;
}

void LeaderboardFeature::watchEntry(const Entry& entry, const QString& name)
{
    m_services.scores.ask(
        this,
        [entry](ScoreStore& store, KeptGames& /*kept*/) {
            return replayWithNames(store, entry, ReplayUse::Own);
        },
        [this, name](const std::string& file) {
            if (m_shell.isOnTop(m_page))
                watch(file, name, ReplayHeader::Source::Own);
        });
}

void LeaderboardFeature::raceEntry(const Entry& entry, const QString& name)
{
    const auto start = [this](const Ghost& ghost) {
        if (m_shell.isOnTop(m_page))
            startRace(m_services, ghost);
    };
    m_services.scores.ask(
        this, [id = entry.id](ScoreStore& store, KeptGames& /*kept*/) { return store.replayFile(id); },
        [=, this](const std::string& file) {
            loadGhost(file, m_services.games, entry.player.seat, name, this, start,
                      [this](const Problems& problems) { m_shell.notify(translated(problems)); });
        });
}

void LeaderboardFeature::watch(const std::string& file, const QString& title, ReplayHeader::Source source,
                               Ticks from)
{
    const bool isOwn = source == ReplayHeader::Source::Own;
    auto* driver = new ReplayDriver(file, m_services.games, isOwn ? ReplayUse::Own : ReplayUse::Shared);
    connect(driver, &ReplayDriver::checked, driver, [driver, from] { driver->seek(from); });
    connect(driver, &Driver::shownOn, this, [this, driver, file, title, source](MatchPage& page) {
        auto* header = new ReplayHeader(*driver, title, source);
        connect(header, &ReplayHeader::backRequested, &page, &MatchPage::backRequested);
        connect(header, &ReplayHeader::entryRequested, this,
                [this, file](const PlayedGame& game) { importReplay(game, file); });
        connect(driver, &ReplayDriver::checked, &page,
                [driver, &page] { driver->setPaused(!page.isVisible()); });
        page.addHeader(new ReplayCommands(m_shell, page, *driver, file,
                                          source == ReplayHeader::Source::Own ? title : tr("Ghost")));
        page.addHeader(header);
        new ReplayTransport(page, *driver);
    });
    connect(driver, &ReplayDriver::refused, this, [this, driver, title](const Problems& problems) {
        m_services.matches.close(driver);
        m_shell.notify(tr("Cannot play the replay \"%1\".").arg(title) + u'\n' + translated(problems));
    });
    m_services.matches.open(driver);
    m_services.matches.close(std::exchange(m_replay, driver));
}

void LeaderboardFeature::importReplay(PlayedGame game, const std::string& file)
{
    for (int seat = 0; seat < maxSeats; ++seat)
        game.setParticipant(seat, m_services.profiles.participantNamed(game.names[seat]));
    m_services.scores.ask(
        this,
        [game, file](ScoreStore& store, KeptGames& /*kept*/) {
            return store.enterImported(game, readDateOfPlay(file));
        },
        [this, replay = m_replay, seat = firstPerson(game.replay.plan)](const Placings& placings) {
            const Placing& shown = placings.at(std::min<std::size_t>(seat, placings.size() - 1));
            emit m_services.scores.changed();
            if (shown.mendedReplay)
                m_shell.notify(tr("The stored replay was damaged, and this copy has replaced it."));
            else if (shown.mendedEntry)
                m_shell.notify(
                    tr("The stored result or its rules were damaged, and this copy has mended them."));
            else if (!shown.isNew)
                m_shell.notify(tr("That game is already on the leaderboard."));
            const auto* top = qobject_cast<MatchPage*>(m_shell.currentPage());
            if (top == nullptr || &top->driver() != replay)
                return;
            m_page->turnTo(shown.table, shown.entry.id);
            m_shell.showPage(m_page);
            m_services.matches.close(replay);
        });
}

void LeaderboardFeature::exportFile(const QString& title, const QString& suggestedName,
                                    const std::function<std::string(ScoreStore&)>& contents)
{
    m_shell.fileDialogs().askToSave(title, suggestedName, [this, contents](const QString& path) {
        m_services.scores.ask(
            this,
            [contents, path](ScoreStore& store, KeptGames& /*kept*/) {
                writeFileAtomically(path, contents(store));
            },
            [this, path] { m_shell.notify(tr("Saved %1.").arg(QDir::toNativeSeparators(path))); });
    });
}

} // namespace quarters

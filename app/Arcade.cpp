#include "app/Arcade.h"

#include "app/features/editing/EditingFeature.h"
#include "app/features/lan/LanFeature.h"
#include "app/features/leaderboard/LeaderboardFeature.h"
#include "app/features/preferences/PreferencesFeature.h"

#include <QApplication>

#include <utility>

namespace quarters {

Arcade::Arcade(GameList games, LaunchOptions options)
    : m_services{.games = std::move(games), .launch = std::move(options)}
{
    applyLook();
    buildWindow();
    startChosenGame();
    m_shell->show();
    if (!m_services.launch.file.isEmpty())
        m_shell->openFile(m_services.launch.file);
    emit m_shell->launched();

    connect(&m_services.settings, &Settings::changed, this, [this](const QString& key) {
        applyLook();
        if (key == setting::language.key)
            QTimer::singleShot(0, this, &Arcade::rebuildWindow); // Its own widget asked for this.
    });
}

Arcade::~Arcade()
{
    m_shell->playPage().end();
}

void Arcade::applyLook()
{
    m_services.look.setTheme(themeKindOf(m_services.settings.get(setting::theme)));
    m_services.look.setCalm(m_services.settings.get(setting::calm));
}

void Arcade::buildWindow()
{
    m_features.clear();
    m_shell.reset();
    m_languages.apply(m_services.settings.get(setting::language));
    m_shell = std::make_unique<Shell>(m_services);
    m_features.push_back(std::make_unique<EditingFeature>(*m_shell));
    m_features.push_back(std::make_unique<LeaderboardFeature>(*m_shell));
    m_features.push_back(std::make_unique<LanFeature>(*m_shell));
    m_features.push_back(std::make_unique<PreferencesFeature>(*m_shell));
}

void Arcade::rebuildWindow()
{
    if (const QWidget* question = QApplication::activeModalWidget()) {
        // Whatever asked it is waiting for the answer, inside this window.
        connect(question, &QObject::destroyed, this, &Arcade::rebuildWindow, Qt::QueuedConnection);
        return;
    }
    // Closing asks about unsaved edits and keeps a game to resume, so nothing is lost.
    QApplication::setQuitOnLastWindowClosed(false);
    if (m_shell->close()) {
        buildWindow();
        m_shell->show();
    } else {
        m_shell->notify(tr("The language will change when Quarters next starts."));
    }
    QApplication::setQuitOnLastWindowClosed(true);
}

void Arcade::startChosenGame()
{
    const LaunchOptions& launch = m_services.launch;
    if (launch.game.isEmpty() && launch.preset.isEmpty())
        return;
    Lobby& lobby = m_shell->lobby();
    const GameDefinition* game = &lobby.game();
    if (!launch.game.isEmpty()) {
        game = &findGame(m_services.games, launch.game.toStdString());
    } else if (QFileInfo::exists(launch.preset)) {
        game = &findGame(m_services.games, m_services.presets.load(launch.preset).preset.game);
    } else if (launch.host) {
        game = &firstLanGame(m_services.games);
    }

    const PresetEntry entry = m_services.presets.find(*game, launch.preset);
    lobby.select(*game, entry.path);
    if (launch.host || !launch.join.isEmpty() || (launch.game.isEmpty() && entry.path == lobby.preset().path))
        return;
    MatchPlan plan = lobby.planFor(*game, entry.preset);
    if (Seating::of(plan).places.empty())
        plan.lineup.front().clear(); // Whoever names a game wants to play it.
    if (launch.seed) {
        plan.setup.seed = *launch.seed;
        plan.origin = Origin::ChosenSeed;
    }
    m_shell->play(plan);
}

} // namespace quarters

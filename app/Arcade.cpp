#include "app/Arcade.h"

#include "app/features/campaign/CampaignFeature.h"
#include "app/features/editing/EditingFeature.h"
#include "app/features/lan/LanFeature.h"
#include "app/features/leaderboard/LeaderboardFeature.h"
#include "app/features/lobby/LobbyFeature.h"
#include "app/features/play/PlayFeature.h"
#include "app/features/preferences/PreferencesFeature.h"
#include "app/features/profiles/ProfilesFeature.h"
#include "app/options/Invocation.h"
#include "app/store/files/Files.h"
#include "editor/shared/text/Translated.h"

#include <QApplication>
#include <QFileInfo>

#include <optional>
#include <utility>

namespace quarters {

Arcade::Arcade(GameList games, LaunchOptions options)
    : m_services{.games = std::move(games), .launch = std::move(options)}
{
    if (m_services.launch.game.isEmpty() && m_services.launch.preset.isEmpty())
        m_services.packs.prepareCampaignOf(m_services.selection.game());
    if (!m_services.launch.profile.isEmpty())
        m_services.profiles.startAs(m_services.launch.profile);
    applyLook();
    m_services.languages.apply(m_services.settings.choice(setting::language, Languages::codes()));
    m_shell = std::make_unique<Shell>(m_services);
    addFeature<EditingFeature>();
    addFeature<CampaignFeature>(); // Before the leaderboard, so that a medal stands over the placing.
    addFeature<LeaderboardFeature>();
    addFeature<LanFeature>();
    addFeature<PreferencesFeature>();
    addFeature<ProfilesFeature>();
    addFeature<PlayFeature>();
    addFeature<LobbyFeature>(); // Last: it shows the others' commands.
    startChosenGame();
    if (m_shell->isAtHome())
        m_shell->goHome();
    m_shell->show();
    if (!m_services.launch.file.isEmpty())
        m_shell->openFile(m_services.launch.file, !m_services.launch.showsCard);
    emit m_shell->launched();

    connect(&m_services.settings, &Settings::changed, this, [this](const QString& key) {
        applyLook();
        if (key == setting::language.key)
            QTimer::singleShot(0, this, &Arcade::applyLanguage); // The widget that asked will be deleted.
    });
}

Arcade::~Arcade()
{
    m_services.matches.closeAll();
    m_shell->hide(); // Hiding the pages emits signals, so the features must still exist.
    m_services.matches.waitForClosed();
}

void Arcade::applyLook()
{
    m_services.look.setTheme(themeKindOf(m_services.settings.choice(setting::theme, themeKeys())));
    m_services.look.setCalm(m_services.settings.get(setting::calm));
}

void Arcade::applyLanguage()
{
    if (const QWidget* question = QApplication::activeModalWidget()) {
        // Whatever asked it is waiting for the answer, inside one of the pages.
        connect(question, &QObject::destroyed, this, &Arcade::applyLanguage, Qt::QueuedConnection);
        return;
    }
    m_services.scores.waitUntilIdle(); // Its jobs read the default locale.
    m_services.languages.apply(m_services.settings.choice(setting::language, Languages::codes()));
    m_shell->retranslate();
}

void Arcade::startChosenGame()
{
    const LaunchOptions& launch = m_services.launch;
    if (launch.game.isEmpty() && launch.preset.isEmpty())
        return;
    Selection& selection = m_services.selection;
    const GameDefinition* game = &selection.game();
    std::optional<PresetEntry> file; // Read only once, since it may be a pipe.
    if (!launch.game.isEmpty()) {
        game = &findGame(m_services.games, launch.game.toStdString());
    } else if (const QFileInfo named(launch.preset);
               (named.exists() && !named.isDir()) || isShareCode(launch.preset)) {
        file = m_services.presets.load(launch.preset);
        game = &findGame(m_services.games, file->preset.game);
    } else if (launch.host) {
        game = &defaultLanGame(m_services.games);
    }

    const PresetEntry entry = file ? *file : m_services.presets.find(*game, launch.preset);
    selection.select(*game, entry);
    for (const Text& note : entry.notes)
        m_shell->notify(translated(note));
    if (launch.host || !launch.join.isEmpty() || (launch.game.isEmpty() && !selection.isFromElsewhere()))
        return;
    MatchPlan plan = selection.planFor(*game, entry.preset);
    if (Seating::of(plan).places.empty())
        plan.lineup.front().clear(); // Whoever names a game wants to play it.
    seatPlayers(launch.players, plan);
    if (launch.seed) {
        plan.setup.seed = *launch.seed;
        plan.origin = Origin::ChosenSeed;
    }
    m_services.matches.play(plan);
}

} // namespace quarters

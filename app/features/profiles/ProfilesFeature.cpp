#include "app/features/profiles/ProfilesFeature.h"

#include "editor/shared/text/Translated.h"

#include <QGuiApplication>

namespace quarters {

ProfilesFeature::ProfilesFeature(Shell& shell) : m_shell(shell)
{
    Profiles& profiles = m_services.profiles;
    connect(&profiles, &Profiles::currentChanged, this, [this] { m_isLevelOfAnother = true; });
    connect(&m_services.progress, &Progress::changed, this, &ProfilesFeature::selectNextLevel);
    connect(&shell, &Shell::pageChanged, this, &ProfilesFeature::selectNextLevel);
    connect(&profiles, &Profiles::renamed, this, [this](const Participant& before, const QString& name) {
        m_services.scores.change(
            [before, name](ScoreStore& store, KeptGames& /*kept*/) { store.renameProfile(before, name); });
    });
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, &profiles, &Profiles::reload);
    connect(&shell, &Shell::launched, this, [this, &profiles] {
        if (!profiles.problems().empty())
            m_shell.notify(tr("The profiles cannot be read, so the person cannot be changed.") + u'\n'
                           + translated(profiles.problems()));
    });
}

/// It waits for the lobby, so that the selection never changes under another page.
void ProfilesFeature::selectNextLevel()
{
    if (!m_services.progress.isKnown() || !m_shell.isAtHome() || !std::exchange(m_isLevelOfAnother, false))
        return;
    if (const std::optional<LevelRef>& level = m_services.selection.level())
        m_services.selection.select(m_services.progress.firstOpen(level->owner));
}

} // namespace quarters

// The matches that are being played or watched, each by its driver. Any feature may open one.
#pragma once

#include "app/store/profiles/Profiles.h"
#include "app/ui/play/LocalDriver.h"

namespace quarters {

class Matches : public QObject {
    Q_OBJECT

public:
    Matches(const Profiles& profiles, const Settings& settings);

    /// The first person is the current profile, whichever seat they have. The others are those who were last
    /// named for their places.
    Seating seatingFor(const MatchPlan& plan) const;

    /// The plan must have no problems.
    void play(const MatchPlan& plan, std::optional<Ghost> ghost = {})
    {
        play(Session(plan), std::move(ghost));
    }
    /// Takes the place of any other game at this computer, except that a test play leaves a real one waiting.
    void play(Session session, std::optional<Ghost> ghost = {});
    /// For a party or a kept game, whose people are known already.
    void playSeated(Session session, Seating seating, const QString& keptId = {});
    /// Says what to run for the outside seats of a game.
    void setBotCommands(std::function<BotCommands(const GameDefinition&)> commands)
    {
        m_botCommands = std::move(commands);
    }
    /// Asked before a game starts at this computer; false calls it off.
    void addPlayGuard(std::function<bool()> mayPlay) { m_playGuards.push_back(std::move(mayPlay)); }

    /// Takes the driver over.
    void open(Driver* driver);
    /// Does nothing if it is closed already.
    void close(Driver* driver);
    void closeAll();
    /// Runs the event loop until no closed match is still winding up.
    void waitForClosed();

    /// The newest; null if there is none.
    LocalDriver* localGame() const;

signals:
    void opened(quarters::Driver& driver);
    /// Any feature may emit this, for a replay that was made here and fits in a file.
    void watchWanted(const quarters::Replay& replay, const QString& title, quarters::Ticks from);
    /// The same for a replay file that has been checked before. The title is its player's name.
    void fileWatchWanted(const std::string& file, const QString& title);

private:
    /// Null if a guard calls it off.
    LocalDriver* makeDriver(Session session, Seating seating, const QString& keptId);
    void followRenaming(const Participant& before, const QString& name);

    const Profiles& m_profiles;
    const Settings& m_settings;
    std::function<BotCommands(const GameDefinition&)> m_botCommands;
    QList<Driver*> m_open;
    QList<Driver*> m_windingUp;
    std::vector<std::function<bool()>> m_playGuards;
};

} // namespace quarters

// What a watcher can do with a replay: race it, take it over where it stands, or copy it as a code.
#pragma once

#include "app/features/leaderboard/ReplayDriver.h"
#include "app/shell/Shell.h"
#include "app/ui/play/MatchPage.h"
#include "editor/shared/widgets/Widgets.h"

#include <QPushButton>

namespace quarters {

/// Starts a game under the ghost's rules. It has the ghost's seed only if that was a chosen one, since such
/// games are ranked apart.
void startRace(Services& services, const Ghost& ghost);

class ReplayCommands : public QWidget {
    Q_OBJECT

public:
    /// It takes its keys from the page. The name is for the ghost, unless the replay gives one.
    ReplayCommands(Shell& shell, MatchPage& page, ReplayDriver& driver, std::string file, QString name);

protected:
    bool eventFilter(QObject* page, QEvent* event) override;

private:
    void race();
    void copyAsCode();
    void takeOver();
    void showState();

    Shell& m_shell;
    ReplayDriver& m_driver;
    std::string m_file;
    QString m_name;
    QPushButton* m_race = withName("race", makeButton(tr("Race")));
    QPushButton* m_takeOver = withName("takeOver", makeButton(tr("Take over")));
    QPushButton* m_copy = withName("copyRun", makeButton(tr("Copy as a code")));
};

} // namespace quarters

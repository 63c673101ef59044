// A campaign or a puzzle book as its worlds, with the profile's medals. Once every level is won, it is also
// the ending.
#pragma once

#include "app/features/campaign/LevelTile.h"
#include "app/shell/Shell.h"
#include "editor/shared/widgets/Widgets.h"

#include <QScrollArea>

namespace quarters {

class WorldsPage : public QWidget {
    Q_OBJECT

public:
    WorldsPage(Shell& shell, SharedPack pack);

signals:
    void standingsWanted(const quarters::SharedPack& pack);
    void worldsWanted(const quarters::SharedPack& pack);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeWayOn();
    QLayout* makeTally();
    QWidget* makeWorlds();
    void showProgress();

    Shell& m_shell;
    Services& m_services = m_shell.services();
    SharedPack m_pack;
    std::vector<LevelTile*> m_tiles;
    std::array<std::pair<QLabel*, QLabel*>, allMedals.size()> m_tally{}; ///< Each medal's picture and count.
    QScrollArea* m_scroller = new QScrollArea;
    QPushButton* m_standings = withName("worldsStandings", makeButton(tr("Standings")));
    QLabel* m_trophy = withName("trophy", new QLabel);
    QLabel* m_title = withName("worldsTitle", makeLabel({}, TextRole::Title));
    QLabel* m_summary = withName("worldsSummary", makeRemark(TextRole::Body));
};

} // namespace quarters

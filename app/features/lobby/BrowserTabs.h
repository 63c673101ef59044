// The lobby's row of tabs: each game with a real picture of it, the daily level, and the installed packs.
#pragma once

#include "app/ui/cards/Thumbnails.h"

#include <QTabBar>

namespace quarters {

class BrowserTabs : public QTabBar {
    Q_OBJECT

public:
    BrowserTabs(GameList games, Thumbnails& thumbnails);

    int tabOf(const GameDefinition& game) const;
    int dailyTab() const { return static_cast<int>(m_games.size()); }
    int packsTab() const { return dailyTab() + 1; }

    QSize sizeHint() const override { return {0, 4 * fontMetrics().height() + 4}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    QSize tabSizeHint(int /*index*/) const override { return {width() / count(), height()}; }
    QSize minimumTabSizeHint(int index) const override { return tabSizeHint(index); }
    void paintEvent(QPaintEvent* event) override;

private:
    void paintPicture(QPainter& painter, const QRect& area, int tab);

    GameList m_games;
    Thumbnails& m_thumbnails;
};

} // namespace quarters

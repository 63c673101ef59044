#include "app/features/lobby/BrowserTabs.h"

#include "app/ui/cards/MedalArt.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Widgets.h"
#include "editor/shared/widgets/Zoom.h"

#include <QDate>
#include <QPainter>

namespace quarters {

BrowserTabs::BrowserTabs(GameList games, Thumbnails& thumbnails)
    : m_games(std::move(games))
    , m_thumbnails(thumbnails)
{
    setObjectName("games");
    setAccessibleName(tr("Games"));
    setFocusPolicy(Qt::NoFocus); // Left and Right choose, wherever the focus is.
    setCursor(Qt::PointingHandCursor);
    setUsesScrollButtons(false);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setMaximumHeight(zoomed(130));
    for (const GameDefinition* game : m_games)
        addTab(translated(game->title));
    addTab(translated(phrase("Packs", "Daily")));
    addTab(tr("Packs"));
    connect(&thumbnails, &Thumbnails::arrived, this, qOverload<>(&QWidget::update));
}

int BrowserTabs::tabOf(const GameDefinition& game) const
{
    return static_cast<int>(std::ranges::find(m_games, &game) - m_games.begin());
}

void BrowserTabs::paintEvent(QPaintEvent* /*event*/)
{
    constexpr int gap = 6;
    const Theme& theme = m_thumbnails.look().theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int tab = 0; tab < count(); ++tab) {
        const bool isCurrent = tab == currentIndex();
        const QColor accent = theme.color(tab < dailyTab() ? m_games[tab]->accent : Color::Ink);
        const qreal line = isCurrent ? 3 : 1;
        const QRect area = tabRect(tab).adjusted(0, 0, tab == count() - 1 ? 0 : -gap, 0);
        painter.setPen(QPen(isCurrent ? accent : theme.border, line));
        painter.setBrush(theme.field);
        painter.drawRoundedRect(QRectF(area).adjusted(line / 2, line / 2, -line / 2, -line / 2), 8, 8);

        const QRect title = area.adjusted(5, area.height() - fontMetrics().height() - 10, -5, -3);
        painter.setOpacity(isCurrent ? 1 : 0.7);
        paintPicture(painter, QRect(area.topLeft() + QPoint(5, 5), title.topRight()), tab);
        painter.setOpacity(1);
        const QFont bold = scaledFont(font(), 1.05, QFont::Bold);
        const qreal fit = title.width() / QFontMetricsF(bold).horizontalAdvance(tabText(tab));
        painter.setFont(scaledFont(bold, std::clamp(fit * 0.95, 0.5, 1.0), QFont::Bold));
        painter.setPen(accent);
        painter.drawText(title, Qt::AlignCenter, tabText(tab));
    }
}

void BrowserTabs::paintPicture(QPainter& painter, const QRect& area, int tab)
{
    const Theme& theme = m_thumbnails.look().theme();
    if (tab < dailyTab()) {
        m_thumbnails.paint(painter, area, *m_games[tab], m_games[tab]->rules.defaults(),
                           Thumbnails::Fit::CloseUp);
    } else if (tab == dailyTab()) {
        painter.setFont(boldFont(area.height() * 2 / 3));
        painter.setPen(theme.color(Color::Orange));
        painter.drawText(area, Qt::AlignCenter, QLocale().toString(QDate::currentDate().day()));
    } else {
        const qreal side = std::min(area.height() * 0.75, area.width() / 2.6);
        QRectF square(0, 0, side, side);
        for (const int place : {-1, 1, 0}) {
            square.moveCenter(QRectF(area).center() + QPointF(place * side * 0.75, 0));
            paintMedal(painter, square, std::array{Medal::Silver, Medal::Gold, Medal::Bronze}[place + 1],
                       theme);
        }
    }
}

} // namespace quarters

#include "app/features/campaign/LevelTile.h"

#include "app/ui/cards/MedalArt.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Widgets.h"
#include "editor/shared/widgets/Zoom.h"

#include <QKeyEvent>
#include <QPainter>

namespace quarters {

LevelTile::LevelTile(Thumbnails& thumbnails, LevelRef level)
    : m_thumbnails(thumbnails)
    , m_level(std::move(level))
{
    setObjectName(QStringLiteral("level%1").arg(m_level.index + 1));
    setAccessibleName(m_level.title());
    setToolTip(m_level.entry().description());
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setCursor(Qt::PointingHandCursor);
    connect(&thumbnails, &Thumbnails::arrived, this, qOverload<>(&QWidget::update));
}

void LevelTile::setMedal(Medal medal)
{
    m_medal = medal;
    setAccessibleDescription(translated(nameOf(medal, m_level->isProvedBySolver())));
    update();
}

QSize LevelTile::minimumSizeHint() const
{
    return zoomed(QSize(100, 78)) + QSize(0, fontMetrics().height());
}

void LevelTile::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = m_thumbnails.look().theme();
    const qreal line = hasFocus() ? 3 : 1;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().color(hasFocus() ? QPalette::Highlight : QPalette::Mid), line));
    painter.setBrush(palette().alternateBase());
    painter.drawRoundedRect(QRectF(rect()).adjusted(line / 2, line / 2, -line / 2, -line / 2), 8, 8);

    const QRect inner = rect() - zoomed(QMargins(5, 5, 5, 4));
    const QRect picture = inner.adjusted(0, 0, 0, -fontMetrics().height() - 2);
    painter.fillRect(picture, theme.field);
    m_thumbnails.paint(painter, picture, *m_level->game, m_level->preset.rules, Thumbnails::Fit::Whole,
                       m_level->preset.briefing.scenery);
    if (m_medal != Medal::None) {
        QRect medal({}, zoomed(QSize(28, 28)));
        medal.moveBottomRight(picture.bottomRight());
        paintMedal(painter, medal, m_medal, theme);
    }
    painter.setFont(scaledFont(font(), 0.85));
    painter.setPen(palette().windowText().color());
    painter.drawText(inner, Qt::AlignBottom | Qt::AlignHCenter,
                     painter.fontMetrics().elidedText(m_level.title(), Qt::ElideRight, inner.width()));
}

void LevelTile::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QAbstractButton::keyPressEvent(event);
    else if (!event->isAutoRepeat())
        click();
}

} // namespace quarters

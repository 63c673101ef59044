#include "app/ui/play/TimedBars.h"

#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Zoom.h"
#include "gamecore/game/SeatLook.h"

#include <QPainter>

namespace quarters {

void TimedBars::display(const Frame& frame, const PlayerColors& players)
{
    std::vector<Bar> bars;
    QStringList labels;
    for (const TimedChange& change : frame.timedChanges) {
        const bool isOneOfSeveral = change.seat && frame.seats.size() > 1;
        labels << translated(isOneOfSeveral
                                 ? Text::literal("%1 %2").arg(seatTag(*change.seat)).arg(change.label)
                                 : change.label);
        bars.push_back({labels.back(),
                        change.seat ? plainColor(frame.viewOf(*change.seat).color, players) : Color::Ink,
                        change.percentLeft});
    }
    if (bars == m_bars)
        return;
    m_bars = std::move(bars);
    setAccessibleName(labels.join(u", "));
    update();
}

QSize TimedBars::sizeHint() const
{
    return {0, fontMetrics().height() + zoomed(6)};
}

void TimedBars::paintEvent(QPaintEvent* /*event*/)
{
    if (m_bars.empty())
        return;
    const int count = static_cast<int>(m_bars.size());
    const int step = std::min(zoomed(200), width() / count);
    const int gap = step / 20;
    QRect place((width() - count * step + gap) / 2, height() - zoomed(5), step - gap, zoomed(5));
    QPainter painter(this);
    for (const Bar& bar : m_bars) {
        const QColor color = m_look.theme().color(bar.color);
        painter.fillRect(place, withAlpha(color, 60));
        painter.fillRect(place.x(), place.y(), place.width() * bar.percentLeft / 100, place.height(), color);
        painter.setPen(color);
        painter.drawText(QRect(place.x(), 0, place.width(), place.y()), Qt::AlignCenter,
                         fontMetrics().elidedText(bar.label, Qt::ElideRight, place.width()));
        place.translate(step, 0);
    }
}

} // namespace quarters

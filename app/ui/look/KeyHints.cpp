#include "app/ui/look/KeyHints.h"

#include "editor/shared/widgets/Widgets.h"
#include "editor/shared/widgets/Zoom.h"

#include <QPainter>

#include <algorithm>
#include <utility>

namespace quarters {

namespace {

constexpr int capGap = 3;
constexpr int actionGap = 4;
constexpr int hintGap = 16;
constexpr int lineGap = 5;

} // namespace

KeyHints::KeyHints(Qt::Alignment alignment) : m_alignment(alignment)
{
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setFont(scaledFont(font(), 0.9));
}

void KeyHints::setHints(std::vector<KeyHint> hints)
{
    m_hints = std::move(hints);
    QStringList spoken;
    for (const KeyHint& hint : m_hints)
        spoken << hint.action + ": " + hint.keys.join(u' ');
    setAccessibleName(spoken.join(u", "));
    updateGeometry();
    update();
}

int KeyHints::lineHeight() const
{
    return fontMetrics().height() + zoomed(7);
}

int KeyHints::capWidth(const QString& key) const
{
    return std::max(lineHeight(), fontMetrics().horizontalAdvance(key) + zoomed(11));
}

std::vector<QRect> KeyHints::arrange(int width) const
{
    std::vector<QRect> places;
    QPoint next;
    for (const KeyHint& hint : m_hints) {
        int hintWidth = zoomed(actionGap) + fontMetrics().horizontalAdvance(hint.action);
        for (const QString& key : hint.keys)
            hintWidth += capWidth(key) + zoomed(capGap);
        if (next.x() > 0 && next.x() + hintWidth > width)
            next = {0, next.y() + lineHeight() + zoomed(lineGap)};
        places.emplace_back(next, QSize(hintWidth, lineHeight()));
        next.rx() += hintWidth + zoomed(hintGap);
    }
    if (m_alignment.testFlag(Qt::AlignHCenter)) {
        int shift = 0;
        int lineTop = -1;
        for (qsizetype index = std::ssize(places) - 1; index >= 0; --index) {
            QRect& place = places[index];
            if (std::exchange(lineTop, place.top()) != place.top())
                shift = (width - place.right()) / 2;
            place.translate(shift, 0);
        }
    }
    return places;
}

QSize KeyHints::sizeHint() const
{
    const auto places = arrange(QWIDGETSIZE_MAX);
    return places.empty() ? QSize(0, 0) : places.front().united(places.back()).size();
}

int KeyHints::heightForWidth(int width) const
{
    return m_hints.empty() ? 0 : arrange(width).back().bottom() + 1;
}

void KeyHints::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(palette().button());
    const auto places = arrange(width());
    for (std::size_t i = 0; i < places.size(); ++i) {
        QRect rest = places[i];
        for (const QString& key : m_hints[i].keys) {
            const QRectF cap(rest.x(), rest.y(), capWidth(key), rest.height());
            painter.setPen(palette().mid().color());
            painter.drawRoundedRect(cap.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
            painter.setPen(palette().buttonText().color());
            painter.drawText(cap, Qt::AlignCenter, key);
            rest.setLeft(rest.left() + capWidth(key) + zoomed(capGap));
        }
        painter.setPen(palette().placeholderText().color());
        painter.drawText(rest, Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, m_hints[i].action);
    }
}

} // namespace quarters

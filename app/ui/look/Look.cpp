#include "app/ui/look/Look.h"

#include "app/ui/look/FlatStyle.h"
#include "editor/shared/widgets/Zoom.h"

#include <QApplication>
#include <QToolTip>

#include <utility>

namespace quarters {

Look::Look()
{
    QApplication::setStyle(new FlatStyle);
    constexpr qreal leastPointSize = 10;
    if (QFont font = QApplication::font(); font.pointSizeF() < leastPointSize) {
        // A font that is given in pixels has no point size, and could not be scaled.
        font.setPointSizeF(std::max(leastPointSize, QFontInfo(font).pointSizeF()));
        QApplication::setFont(font);
    }
    applyPalette();
}

void Look::setTheme(ThemeKind kind)
{
    if (std::exchange(m_kind, kind) == kind)
        return;
    m_theme = Theme::of(kind);
    applyPalette();
    emit changed();
}

void Look::setAccent(Color accent)
{
    if (std::exchange(m_accent, accent) != accent)
        applyPalette();
}

void Look::setZoom(qreal factor)
{
    if (factor == zoom())
        return;
    quarters::setZoom(factor);
    emit changed();
}

void Look::setCalm(bool calm)
{
    if (std::exchange(m_calm, calm) != calm)
        emit changed();
}

void Look::applyPalette() const
{
    const QPalette palette = m_theme.palette(m_accent);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

} // namespace quarters

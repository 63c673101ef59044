#include "app/ui/look/Look.h"

#include "app/ui/look/FlatStyle.h"

#include <QApplication>
#include <QToolTip>

#include <utility>

namespace quarters {

Look::Look()
{
    QApplication::setStyle(new FlatStyle);
    constexpr qreal leastPointSize = 10;
    if (QFont font = QApplication::font(); font.pointSizeF() > 0 && font.pointSizeF() < leastPointSize) {
        font.setPointSizeF(leastPointSize);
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

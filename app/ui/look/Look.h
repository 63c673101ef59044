// The theme and accent that are in force. Widgets follow the application's palette, which this keeps up to
// date. Code that paints games listens to changed().
#pragma once

#include "app/ui/look/Theme.h"

#include <QObject>

namespace quarters {

class Look : public QObject {
    Q_OBJECT

public:
    /// Gives the application its style and palette.
    Look();
    ~Look() override { setZoom(1); }

    const Theme& theme() const { return m_theme; }
    void setTheme(ThemeKind kind);

    /// Changes only the palette.
    void setAccent(Color accent);

    /// Zooms the whole interface; see Zoom.h.
    void setZoom(qreal factor);

    /// A calm look has no shaking, no sparks and only faint flashes.
    bool isCalm() const { return m_calm; }
    void setCalm(bool calm);

signals:
    void changed();

private:
    void applyPalette() const;

    ThemeKind m_kind = ThemeKind::Dark;
    Theme m_theme = Theme::of(m_kind);
    Color m_accent = Color::Green;
    bool m_calm = false;
};

} // namespace quarters

// The colours of the window and of the games' colour roles.
#pragma once

#include "editor/widgets/Colors.h"
#include "gamecore/game/Color.h"

#include <QPalette>

#include <array>
#include <cstdint>

namespace quarters {

enum class ThemeKind : std::uint8_t { Dark, Light, HighContrast };

/// As the settings store them, in the order of ThemeKind.
QStringList themeKeys();
/// Dark, if the key is none of those.
ThemeKind themeKindOf(const QString& key);

struct Theme {
    QColor window;
    QColor surface; ///< Cards and panes, which lie on the window.
    QColor control; ///< Buttons, which lie on either.
    QColor border;
    QColor field; ///< What games are played on, and the inside of text fields.
    QColor gridLine;
    std::array<QColor, colorCount> roles;

    static Theme of(ThemeKind kind);

    QColor color(Color role) const { return roles[static_cast<std::size_t>(role)]; }
    bool isDark() const { return field.lightness() < 128; }

    /// Highlight is the accent, AlternateBase the surface, Mid the border, PlaceholderText muted
    /// text, and BrightText the colour of problems.
    QPalette palette(Color accent) const;
};

} // namespace quarters

// The colours of the window and of the games' colour roles.
#pragma once

#include "editor/shared/widgets/Colors.h"
#include "gamecore/game/Color.h"

#include <QFont>
#include <QPalette>

#include <array>
#include <cstdint>

namespace quarters {

enum class ThemeKind : std::uint8_t { Dark, Light, HighContrast };

/// The themes' names in the settings, in the order of ThemeKind.
QStringList themeKeys();
/// An unknown key means the dark theme.
ThemeKind themeKindOf(const QString& key);

/// The font of numbers and words that are part of a picture.
QFont boldFont(int pixels);

struct Theme {
    QColor window;
    QColor surface; ///< Cards and panes, which lie on the window.
    QColor control; ///< Buttons, which lie on either.
    QColor border;
    QColor field; ///< What games are played on, and the inside of text fields.
    QColor gridLine;
    std::array<QColor, colorCount> roles; ///< For text and thin lines.
    /// For filled areas. They differ from `roles` on a light ground, where text must be so dark that gold
    /// turns brown.
    std::array<QColor, colorCount> fills = roles;
    bool showsSceneries = true;
    PlayerColors players = partyColors;

    /// The colour of text on a bright fill or a medal, in any theme.
    static constexpr QRgb inkOnFill = 0x0a0c12;

    static Theme of(ThemeKind kind);

    QColor color(Color role) const { return roles[static_cast<std::size_t>(plainColor(role, players))]; }
    QColor fill(Color role) const { return fills[static_cast<std::size_t>(plainColor(role, players))]; }
    /// Whether the fill stands out from the field only with an edge in the role's own colour.
    bool needsEdge(Color role) const { return !isDark() && plainColor(role, players) == Color::Yellow; }
    /// Gold, silver or bronze, for places 1 to 3.
    QColor medal(int place) const;
    bool isDark() const { return field.lightness() < 128; }

    /// Highlight is the accent and LinkVisited its fill, AlternateBase the surface, Mid the border,
    /// PlaceholderText muted text, and BrightText the colour of problems.
    QPalette palette(Color accent) const;
};

} // namespace quarters

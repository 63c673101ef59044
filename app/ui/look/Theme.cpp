#include "app/ui/look/Theme.h"

namespace quarters {

Theme Theme::of(ThemeKind kind)
{
    // The roles are in the order of Color: ink, muted, wall, then red to pink.
    switch (kind) {
    case ThemeKind::Light:
        return {.window = 0xeceff4,
                .surface = 0xf8f9fc,
                .control = 0xdde2eb,
                .border = 0xbcc4d2,
                .field = 0xffffff,
                .gridLine = 0xeef1f5,
                .roles = {0x1a2030, 0x566178, 0x8792a6, 0xcf2438, 0xb04d00, 0x876400, 0x0d7840, 0x00728a,
                          0x2857d6, 0x7c3ad1, 0xc02a82},
                .fills = {0x1a2030, 0x6b768c, 0x8792a6, 0xff4557, 0xee6a00, 0xffc61a, 0x16a34a, 0x0a9cbc,
                          0x5588ff, 0xa66cf8, 0xf04ca6}};
    case ThemeKind::HighContrast:
        return {.window = Qt::black,
                .surface = Qt::black,
                .control = Qt::black,
                .border = 0xffffff,
                .field = Qt::black,
                .gridLine = 0x303030,
                .roles = {0xffffff, 0xe0e0e0, 0xb0b0b0, 0xff6060, 0xffa530, 0xffff00, 0x30ff70, 0x00ffff,
                          0x80a8ff, 0xd490ff, 0xff88d8},
                .showsSceneries = false};
    case ThemeKind::Dark:
        break;
    }
    return {.window = 0x12151d,
            .surface = 0x1b202b,
            .control = 0x2a3140,
            .border = 0x343d4f,
            .field = 0x0a0c12,
            .gridLine = 0x131721,
            .roles = {0xeef2f8, 0x939fb5, 0x4a5670, 0xff5c6c, 0xff9f43, 0xffd84d, 0x4ade80, 0x3fd8f0,
                      0x5b8cff, 0xb784ff, 0xff7ac6}};
}

QColor Theme::medal(int place) const
{
    const std::array<QColor, 3> metals{fill(Color::Yellow), 0xb9c2d0, 0xc87533};
    return metals.at(place - 1);
}

QPalette Theme::palette(Color accent) const
{
    const QColor ink = color(Color::Ink);
    const QColor muted = color(Color::Muted);
    QPalette palette(ink, control, border, border, border, ink, color(Color::Red), field, window);
    palette.setColor(QPalette::ButtonText, ink);
    palette.setColor(QPalette::AlternateBase, surface);
    palette.setColor(QPalette::PlaceholderText, muted);
    palette.setColor(QPalette::Highlight, color(accent));
    palette.setColor(QPalette::HighlightedText, field);
    palette.setColor(QPalette::Link, color(accent));
    palette.setColor(QPalette::LinkVisited, fill(accent));
    palette.setColor(QPalette::ToolTipBase, control);
    palette.setColor(QPalette::ToolTipText, ink);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, blend(muted, window, 0.4F));
    return palette;
}

QFont boldFont(int pixels)
{
    QFont font;
    font.setBold(true);
    font.setPixelSize(std::max(1, pixels));
    return font;
}

QStringList themeKeys()
{
    return {QStringLiteral("dark"), QStringLiteral("light"), QStringLiteral("highContrast")};
}

ThemeKind themeKindOf(const QString& key)
{
    return static_cast<ThemeKind>(std::max<qsizetype>(themeKeys().indexOf(key), 0));
}

} // namespace quarters

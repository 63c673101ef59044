// Contrast as WCAG 2 defines it, between colours and within a part of a screenshot.
#pragma once

#include "app/ui/look/Theme.h"

#include <QImage>

#include <algorithm>
#include <array>
#include <cmath>

namespace quarters::test {

inline constexpr std::array allThemes{ThemeKind::Dark, ThemeKind::Light, ThemeKind::HighContrast};

inline double contrast(const QColor& a, const QColor& b)
{
    const auto luminance = [](const QColor& color) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF())
            + 0.0722 * linear(color.blueF()) + 0.05;
    };
    const double ratio = luminance(a) / luminance(b);
    return std::max(ratio, 1 / ratio);
}

/// Of the pixel that stands out most from the ground.
inline double bestContrast(const QImage& picture, const QRect& area, const QColor& ground)
{
    double best = 1;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x)
            best = std::max(best, contrast(picture.pixelColor(x, y), ground));
    }
    return best;
}

/// Yellow in hue, and neither dark like mustard nor pale like khaki.
inline bool looksGolden(const QColor& color)
{
    return color.hsvHue() >= 42 && color.hsvHue() <= 62 && color.value() >= 240
        && color.hsvSaturation() >= 150;
}

inline int goldenPixels(const QImage& picture, const QRect& area)
{
    int count = 0;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x)
            count += looksGolden(picture.pixelColor(x, y)) ? 1 : 0;
    }
    return count;
}

} // namespace quarters::test

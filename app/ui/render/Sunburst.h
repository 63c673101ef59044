// The rays round a winner's card. They are solid and pointed, since gold that fades out looks muddy.
#pragma once

#include "app/ui/look/Theme.h"

#include <QPainter>

#include <vector>

namespace quarters {

/// Each ray stops short of the areas that are to stay `clear`.
void paintSunburst(QPainter& painter, const QRectF& card, const std::vector<QRect>& clear,
                   const Theme& theme);

} // namespace quarters

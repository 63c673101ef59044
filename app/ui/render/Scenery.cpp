#include "app/ui/render/Scenery.h"

#include "app/ui/render/Backdrops.h"
#include "app/ui/render/CellPatterns.h"
#include "app/ui/render/Landscape.h"
#include "gamecore/base/Hash.h"

#include <algorithm>
#include <array>

namespace quarters {

namespace {

// clang-format off
constexpr auto allSceneries = std::to_array<Scenery>({
    // key      sky       land      lights    wall
    {"meadow",  0x4f9fe0, 0x62b84a, 0xffe9a0, 0x8a6a44, backdrops::meadow,  patterns::grass,      patterns::planks},
    {"garden",  0x2fa89a, 0x2f9a50, 0xffb0d8, 0x35703f, backdrops::garden,  patterns::flowers,    patterns::hedge},
    {"desert",  0xe8743a, 0xd9a24e, 0xffe08a, 0x967244, backdrops::desert,  patterns::ripples,    patterns::bricks},
    {"sea",     0x1478c8, 0x18a8a8, 0xb0f0ff, 0x38707e, backdrops::sea,     patterns::bubbles,    patterns::pores},
    {"ice",     0x4468c8, 0x90d0f8, 0x70ffc8, 0x5a86a8, backdrops::ice,     patterns::snow,       patterns::glints},
    {"cave",    0x40345c, 0x8c7868, 0x60e0f0, 0x66584e, backdrops::cave,    patterns::pebbles,    patterns::boulders},
    {"volcano", 0x9a2a20, 0x94584a, 0xff9a30, 0x5e4a4c, backdrops::volcano, patterns::cracks,     patterns::boulders},
    {"castle",  0x4a44b0, 0x8484a8, 0xffdc80, 0x62647c, backdrops::castle,  patterns::flagstones, patterns::bricks},
    {"factory", 0x7a6a48, 0x8496a0, 0xffc040, 0x5a6872, backdrops::factory, patterns::treads,     patterns::plates},
    {"city",    0xa03890, 0x5868b8, 0xffe070, 0x4e5684, backdrops::city,    patterns::paving,     patterns::windows},
    {"space",   0x1c3480, 0x5a80d0, 0xe0ecff, 0x4e6288, backdrops::space,   patterns::stardust,   patterns::plates},
    {"nebula",  0x7a2cb0, 0xb048b8, 0x70e0ff, 0x685094, backdrops::nebula,  patterns::stardust,   patterns::facets},
});
// clang-format on

constexpr int leastPatternedCell = 10;

/// Lets a pattern draw on a square of 100 by 100 that fills the cell.
void drawPattern(QPainter& painter, const QRect& cell, const QColor& color, std::uint64_t seed,
                 void (*pattern)(Sketch&, Random&))
{
    if (cell.width() < leastPatternedCell)
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(cell.topLeft());
    painter.scale(cell.width() / 100.0, cell.height() / 100.0);
    Sketch sketch(painter, color);
    Random random(seed);
    pattern(sketch, random);
}

} // namespace

const Scenery* Scenery::find(std::string_view key)
{
    const auto* found = std::ranges::find(allSceneries, key, &Scenery::key);
    return found != allSceneries.end() ? found : nullptr;
}

Theme Scenery::tinted(Theme theme) const
{
    const auto wallRole = static_cast<std::size_t>(Color::Wall);
    theme.roles[wallRole] = theme.fills[wallRole] = blend(wall, Qt::white, theme.isDark() ? 0 : 0.2F);
    theme.gridLine = blend(theme.field, land, 0.15F);
    theme.border = blend(theme.border, land, 0.3F);
    theme.field = blend(theme.field, land, 0.09F);
    return theme;
}

void Scenery::paintBackdrop(QPainter& painter, const QRect& area, const QColor& base, bool isPlayedOn) const
{
    const float strength = isPlayedOn ? 0.22F : 0.32F;
    painter.save();
    painter.setClipRect(area, Qt::IntersectClip);
    Landscape view(painter, area,
                   {.base = base,
                    .sky = blend(base, sky, strength),
                    .far = blend(blend(base, sky, strength / 2), land, strength / 2),
                    .near = blend(base, land, strength),
                    .lights = blend(base, lights, isPlayedOn ? 0.24F : 0.55F)});
    backdrop(view);
    painter.restore();
}

void Scenery::paintGround(QPainter& painter, const QRect& cell, QPoint place, const Theme& theme) const
{
    if ((place.x() + place.y()) % 2 == 0)
        painter.fillRect(cell, blend(theme.field, land, 0.025F));
    painter.save();
    drawPattern(painter, cell, blend(theme.field, land, 0.13F), Hash().add(place.x()).add(place.y()).value(),
                groundPattern);
    painter.restore();
}

void Scenery::addWallPattern(QImage& wallCell, int variety, const Theme& theme) const
{
    QPainter painter(&wallCell);
    painter.setOpacity(0.55);
    drawPattern(painter, wallCell.rect(), theme.fill(Color::Wall), Hash().add(variety).value(), wallPattern);
}

} // namespace quarters

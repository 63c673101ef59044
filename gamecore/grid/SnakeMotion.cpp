#include "gamecore/grid/SnakeMotion.h"

#include <algorithm>
#include <bit>

namespace quarters {

namespace {

constexpr int wholeWay = 100;

/// None if nothing is joined to the tail, because it is the head too, or a gap follows it.
std::optional<Direction> wayOfTail(const Trail& trail)
{
    const std::uint8_t links = trail.length() > 1 ? trail.tileAt(trail.tail(), {}).links : 0;
    return links != 0 ? std::optional(static_cast<Direction>(std::countr_zero(links))) : std::nullopt;
}

Tile stretchOf(Tile look, Direction in, Direction out, int tip, int end = Tile::parts)
{
    look.shape = TileShape::Stretch;
    look.links = sideOf(opposite(in)) | sideOf(out);
    look.facing = sideOf(out);
    look.tip = static_cast<std::int8_t>(tip);
    look.end = static_cast<std::int8_t>(end);
    return look;
}

Point along(Direction way, int length)
{
    return {offset(way).x * length, offset(way).y * length};
}

/// By that many tenths on each side.
Rect swollen(const Rect& area, int tenths)
{
    const int by = area.width * tenths / 10;
    return {area.x - by, area.y - by, area.width + 2 * by, area.height + 2 * by};
}

} // namespace

void SnakeMotion::step(const Trail& trail, Direction way, bool grows)
{
    m_head = {trail.head(), m_head.out, way};
    m_tailGlides = false;
    if (!grows) {
        const std::optional<Direction> joined = wayOfTail(trail);
        m_tail = {trail.tail(), m_tail.out, joined.value_or(way)};
        m_tailGlides = joined || trail.length() == 1;
    }
    m_isGliding = true;
    for (Meal& meal : m_meals)
        meal.movesAgo = std::min(meal.movesAgo + 1, digested);
}

void SnakeMotion::swallow(Cell cell)
{
    m_meals = {Meal{cell, 0}, m_meals[0], m_meals[1]};
}

Point SnakeMotion::draw(const Trail& trail, Tile look, int percent, Frame& frame) const
{
    if (!frame.showsMotion)
        return frame.board.areaOf(trail.head()).center();
    const Pose pose = poseOf(trail, look, percent, frame.board);
    for (const auto& [cell, tile] : pose.cells)
        frame.board.cover(cell, tile);
    frame.tiles.insert(frame.tiles.end(), pose.tiles.begin(), pose.tiles.end());
    const auto& [area, tile, shift] = pose.tiles.back();
    return {area.center().x + shift.x * area.width / wholeWay,
            area.center().y + shift.y * area.height / wholeWay};
}

void SnakeMotion::drawLoosely(const Trail& trail, Tile look, int percent, Frame& frame) const
{
    const std::size_t first = frame.tiles.size();
    trail.drawLoosely(frame, look);
    if (!frame.showsMotion)
        return;
    SnakeMotion fasting = *this; // Its fruit is not on this board.
    fasting.m_meals = {};
    const Pose pose = fasting.poseOf(trail, look, percent, frame.board);
    for (const auto& [cell, tile] : pose.cells)
        frame.tiles[first + trail.placeFromTail(cell)].tile
            = tile.shape == TileShape::Stretch ? tile : Tile();
    frame.tiles.insert(frame.tiles.end(), pose.tiles.begin(), pose.tiles.end());
}

SnakeMotion::Pose SnakeMotion::poseOf(const Trail& trail, Tile look, int percent,
                                      const TileBoard& board) const
{
    percent = m_isGliding ? std::min(percent, wholeWay) : wholeWay;
    Pose pose{.cells = {{trail.head(), trail.floorAt(trail.head())}}};
    if (trail.length() > 1)
        poseBody(trail, look, percent * Tile::parts / wholeWay, board, pose);
    poseMeals(trail, look, percent, board, pose);
    poseHead(trail, look, percent, board, pose);
    return pose;
}

/// The body ends somewhere under the head, so there half cells are fine enough.
void SnakeMotion::poseBody(const Trail& trail, Tile look, int parts, const TileBoard& board, Pose& pose) const
{
    constexpr int half = Tile::parts / 2;
    const bool hasNeck = trail.isBody(m_head.cell);
    const int neckEnd = parts < half / 2 && hasNeck ? half : Tile::parts;
    const int tip = m_tailGlides ? parts - Tile::parts : 0;
    if (neckEnd == half && trail.length() > 2 && trail.tileAt(m_head.cell, {}).links != sideOf(m_head.out))
        pose.cells.emplace_back(m_head.cell, stretchOf(look, m_head.in, m_head.out, -Tile::parts, half));
    if (const std::optional<Direction> way = wayOfTail(trail)) {
        pose.cells.emplace_back(
            trail.tail(),
            stretchOf(look, m_tail.out, *way, tip, trail.length() == 2 ? neckEnd : Tile::parts));
    }
    if (tip < 0)
        pose.tiles.push_back({board.areaOf(m_tail.cell), stretchOf(look, m_tail.in, m_tail.out, parts)});
    if (parts >= Tile::parts - half / 2 && hasNeck)
        pose.tiles.push_back(
            {board.areaOf(trail.head()), stretchOf(look, m_head.out, m_head.out, -Tile::parts, half)});
}

void SnakeMotion::poseMeals(const Trail& trail, Tile look, int percent, const TileBoard& board,
                            Pose& pose) const
{
    for (const auto& [cell, movesAgo] : m_meals) {
        if (movesAgo == 0 && percent < wholeWay) {
            pose.tiles.push_back({swollen(board.areaOf(cell), -percent / 34),
                                  {.shape = TileShape::Fruit, .color = Color::Red}});
        } else if (movesAgo > 0 && movesAgo < std::min(digested, trail.length() - 1)) {
            pose.tiles.push_back({swollen(board.areaOf(cell), 2 * movesAgo < digested ? 1 : 0),
                                  {.shape = TileShape::Lump, .color = look.color}});
        }
    }
}

void SnakeMotion::poseHead(const Trail& trail, Tile look, int percent, const TileBoard& board,
                           Pose& pose) const
{
    look.shape = TileShape::Head;
    const bool isGulping = m_meals.front().movesAgo == 0 && percent < wholeWay;
    LooseTile arriving{swollen(board.areaOf(trail.head()), isGulping ? 1 : 0), look};
    arriving.shift = along(m_head.out, (percent - wholeWay) * board.cellSize() / arriving.area.width);
    // Over an edge or through a portal, it is seen on both sides.
    if (percent < wholeWay && m_head.cell + offset(m_head.out) != trail.head()) {
        LooseTile leaving{board.areaOf(m_head.cell), look, along(m_head.out, percent)};
        if (trail.arena().next(m_head.cell, m_head.out) != trail.head()) {
            leaving.tile.opacity = static_cast<std::uint8_t>(look.opacity * (wholeWay - percent) / wholeWay);
            arriving.shift = {};
        }
        pose.tiles.push_back(leaving);
    }
    pose.tiles.push_back(arriving);
}

} // namespace quarters

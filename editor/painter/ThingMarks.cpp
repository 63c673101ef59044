#include "editor/painter/ThingMarks.h"

#include "editor/shared/widgets/Colors.h"
#include "editor/shared/widgets/Zoom.h"

#include <algorithm>

namespace quarters {

namespace {

bool hasHeading(const logic::Kind& kind, const logic::Vocabulary& game)
{
    using enum logic::Motion;
    return (kind.motion == Drift || kind.motion == Bounce || kind.motion == Track) && !game.ignores("motion");
}

} // namespace

ThingMarks::ThingMarks(QPainter& painter, const GridView& view, const DrawingEditor& editor,
                       const GameArt& art)
    : m_painter(painter)
    , m_view(view)
    , m_editor(editor)
    , m_art(art)
{
}

void ThingMarks::paint(const std::vector<Link>& links, std::optional<QPointF> player)
{
    const logic::Program* program = m_editor.document().program();
    if (program == nullptr || m_editor.rules().board == nullptr)
        return;
    for (const Link& link : links)
        paintLink(link);
    const ToolContext& context = m_editor.context();
    const logic::Vocabulary& game = *program->vocabulary;
    std::array<const logic::Kind*, 256> kindOfSymbol{};
    for (const logic::Kind& kind : program->kinds) {
        const bool hasMarks = hasHeading(kind, game) || kind.pull != 0 || kind.firesEveryMs > 0;
        if (const std::optional<char> symbol = hasMarks ? context.layering.symbolOf(kind.name) : std::nullopt)
            kindOfSymbol[static_cast<unsigned char>(*symbol)] = &kind;
    }

    // More marks than these would hide the level.
    constexpr int leastCellWithHeading = 8;
    int headingsLeft = m_view.cellSize() >= leastCellWithHeading ? 200 : 0;
    int reachesLeft = 12;
    const QRect visible = m_view.visibleCells();
    for (const PlacedSymbol& thing : m_editor.things()) {
        const logic::Kind* kind = kindOfSymbol[static_cast<unsigned char>(thing.symbol)];
        if (kind == nullptr || !context.layering.isStrong(thing.layer))
            continue;
        const QRect cells = context.layering.footprintOf(thing);
        if (!cells.intersects(visible))
            continue;
        if (headingsLeft > 0 && hasHeading(*kind, game)) {
            paintHeading(m_view.areaOf(cells), *kind);
            --headingsLeft;
        }
        if (reachesLeft > 0 && kind->pull != 0 && !game.ignores("pull")) {
            paintPull(m_view.areaOf(cells), *kind);
            --reachesLeft;
        }
        if (reachesLeft > 0 && kind->firesEveryMs > 0 && player && !game.ignores("firesEvery")) {
            paintLineOfFire(m_view.areaOf(cells), *player);
            --reachesLeft;
        }
    }
}

void ThingMarks::paintHeading(const QRectF& area, const logic::Kind& kind)
{
    const double length = std::clamp(m_view.cellSize() * 0.4, 6.0, 14.0);
    QLineF way(area.center(), area.center() + pointOf(logic::headings[kind.heading]));
    way.setLength(area.width() / 2 + length);
    paintArrowhead(way, length, m_view.palette().text().color());
}

/// The pull has no end, so the ring is where it has fallen to a gentle one.
void ThingMarks::paintPull(const QRectF& area, const logic::Kind& kind)
{
    constexpr double statedDistance = 200;
    constexpr double gentlePull = 50;
    const double cells = statedDistance * std::abs(kind.pull) / gentlePull / m_editor.rules().shape.cellSize;
    const double radius = std::clamp(cells * m_view.cellSize(), area.width(),
                                     std::max(area.width(), m_view.arenaArea().width()));
    const QColor color = m_art.color(kind.look.color);
    m_painter.save();
    m_painter.setClipRect(m_view.arenaArea());
    m_painter.setPen(QPen(withAlpha(color, 170), 0, Qt::DashLine));
    m_painter.setBrush(Qt::NoBrush);
    m_painter.drawEllipse(area.center(), radius, radius);
    for (int degrees = 0; degrees < 360; degrees += 45) {
        const QLineF outwards = QLineF::fromPolar(radius, degrees).translated(area.center());
        const QPointF tip = outwards.pointAt(1 + (kind.pull > 0 ? -zoomed(9) : zoomed(9)) / radius);
        paintArrowhead({outwards.p2(), tip}, zoomed(9), withAlpha(color, 200));
    }
    m_painter.restore();
}

void ThingMarks::paintLineOfFire(const QRectF& area, QPointF player)
{
    const QLineF line(area.center(), player);
    const double margin = area.width() / 2 + m_view.cellSize();
    if (line.length() <= margin)
        return;
    const QLineF shown(line.pointAt(area.width() / 2 / line.length()),
                       line.pointAt(1 - m_view.cellSize() / line.length()));
    const QColor color = withAlpha(m_art.color(Color::Red), 170);
    m_painter.setPen(QPen(color, 0, Qt::DotLine));
    m_painter.drawLine(shown);
    paintArrowhead(shown, zoomed(8), color);
}

void ThingMarks::paintLink(const Link& link)
{
    const QColor color = withAlpha(m_art.color(Color::Yellow), link.isStrong ? 235 : 95);
    const QRectF from = m_view.areaOf(link.from);
    const QRectF to = m_view.areaOf(link.to);
    m_painter.setPen(QPen(color, link.isStrong ? zoomed(2) : 0));
    m_painter.setBrush(Qt::NoBrush);
    if (link.isStrong)
        m_painter.drawRoundedRect(to.adjusted(-2, -2, 2, 2), 4, 4);

    // The line runs from edge to edge, and so hides neither picture.
    const QLineF line(from.center(), to.center());
    const auto partInside = [&](const QRectF& area) {
        return std::min(area.width() / std::abs(2 * line.dx()), area.height() / std::abs(2 * line.dy()));
    };
    if (from.intersects(to) || partInside(from) + partInside(to) >= 1)
        return;
    const QLineF shown(line.pointAt(partInside(from)), line.pointAt(1 - partInside(to)));
    m_painter.drawLine(shown);
    paintArrowhead(shown, zoomed(link.isStrong ? 11 : 8), color);
}

void ThingMarks::paintArrowhead(const QLineF& line, double length, const QColor& color)
{
    const QPointF along = (line.p2() - line.p1()) * (length / line.length());
    const QPointF across(-along.y() * 0.45, along.x() * 0.45);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(color);
    m_painter.drawPolygon(QPolygonF({line.p2(), line.p2() - along + across, line.p2() - along - across}));
}

} // namespace quarters

#include "editor/art/Trace.h"

#include "editor/shared/widgets/Colors.h"
#include "gamecore/match/Medals.h"

#include <QGuiApplication>
#include <QPainter>

namespace quarters {

void Trace::follow(const Match& match)
{
    match.draw(m_frame);
    m_outcome = match.status().outcome;
    m_ticks = match.ticks();
    if (match.format().isPuzzle)
        m_moves = match.status().moves;
    std::ranges::copy(match.lastEvents().deaths, std::back_inserter(m_deaths));

    const int longestStep = m_frame.board.columns() > 0 ? m_frame.board.cellSize() : m_frame.width / 16;
    m_paths.resize(std::max(m_paths.size(), m_frame.seats.size()));
    for (std::size_t seat = 0; seat < m_frame.seats.size(); ++seat) {
        const std::optional<Point> now = m_frame.seats[seat].focus;
        std::vector<Stretch>& path = m_paths[seat];
        if (!now || (!path.empty() && path.back().back() == *now))
            continue;
        const Point last = path.empty() ? *now : path.back().back();
        if (path.empty() || std::abs(now->x - last.x) + std::abs(now->y - last.y) > longestStep)
            path.emplace_back();
        path.back().push_back(*now);
    }
}

Text Trace::summary() const
{
    if (m_player == Player::Solver)
        return phrase("Editor", "This is the path of the computer's win.");
    const std::array words{
        phrase("Editor", "Test play: left after %1."), phrase("Editor", "Test play: won after %1."),
        phrase("Editor", "Test play: lost after %1."), phrase("Editor", "Test play: drawn after %1.")};
    return words.at(static_cast<std::size_t>(m_outcome))
        .arg(m_moves ? textOf({.moves = *m_moves}, Ranking::FewestMoves) : Text::duration(m_ticks, 1));
}

void Trace::paint(QPainter& painter, const Placing& placeOf, const GameArt& art) const
{
    const QColor ground = QGuiApplication::palette().base().color();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    for (int seat = 0; seat < std::ssize(m_paths); ++seat) {
        // The path is drawn as separate lines, because one long line that crosses itself is very slow.
        QList<QLineF> lines;
        for (const Stretch& stretch : m_paths[seat]) {
            for (std::size_t step = 1; step < stretch.size(); ++step)
                lines << QLineF(placeOf(stretch[step - 1]), placeOf(stretch[step]));
        }
        const QColor color = art.color(m_frame.viewOf(seat).color);
        constexpr int mostThickLines = 1500;
        painter.setPen(
            QPen(withAlpha(color, 190), lines.size() > mostThickLines ? 0 : 2.5, Qt::SolidLine, Qt::FlatCap));
        painter.drawLines(lines);
        if (!lines.empty()) {
            painter.setPen(QPen(color, 2.5));
            painter.drawEllipse(placeOf(m_paths[seat].back().back()), 10, 10);
        }
    }
    for (const Death& death : m_deaths)
        paintDeath(painter, placeOf(death.at), art.color(Color::Red), ground);
    painter.restore();
}

void paintDeath(QPainter& painter, QPointF place, const QColor& color, const QColor& ground)
{
    constexpr double radius = 5;
    const QPointF falling(radius, radius);
    const QPointF rising(radius, -radius);
    const QList<QLineF> cross{{place - falling, place + falling}, {place - rising, place + rising}};
    painter.setPen(QPen(ground, 5, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(cross);
    painter.setPen(QPen(color, 2.5, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(cross);
}

} // namespace quarters

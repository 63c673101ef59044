#include "editor/trial/DeathMap.h"

#include "editor/art/Trace.h"
#include "editor/art/TransparentLayer.h"
#include "editor/shared/widgets/Colors.h"

#include <QMouseEvent>

namespace quarters {

DeathMap::DeathMap(const GameArt& art, const TrialGames& games)
    : m_art(art)
    , m_games(games)
    , m_layer(new TransparentLayer(this, m_view, [this](QPainter& painter) { paintMarks(painter); }))
{
    setAccessibleName(tr("Where the computer died"));
}

void DeathMap::showLevel(const Setup& setup)
{
    const Match match(setup);
    m_view->display(match);
    Frame frame;
    match.draw(frame);
    m_rivals.clear();
    for (int seat = 0; match.format().hasRivals() && seat < match.format().seats; ++seat)
        m_rivals.push_back(frame.viewOf(seat).color);
    redrawMarks();
}

void DeathMap::setChosenGame(int game)
{
    m_chosen = game;
    redrawMarks();
}

void DeathMap::paintMarks(QPainter& painter) const
{
    // Deaths that are within a few pixels of each other make one larger spot.
    constexpr int grain = 6;
    std::map<std::tuple<int, int, int>, std::pair<QPointF, int>> spots;
    for (const TrialGame& game : m_games) {
        for (const auto& [death, tick] : game.deaths) {
            const QPointF place = m_view->placeOf(death.at);
            auto& [sum, count] = spots[{qRound(place.x() / grain), qRound(place.y() / grain), death.seat}];
            sum += place;
            ++count;
        }
    }
    for (const auto& [key, spot] : spots) {
        const int seat = std::get<2>(key);
        const QColor color = m_art.color(seat < std::ssize(m_rivals) ? m_rivals[seat] : Color::Orange);
        const double radius = std::min(22.0, 1.5 + 2 * std::sqrt(spot.second));
        painter.setPen(QPen(withAlpha(color, 220), 0));
        painter.setBrush(withAlpha(color, 110));
        painter.drawEllipse(spot.first / spot.second, radius, radius);
    }
    if (m_chosen < 0 || m_chosen >= std::ssize(m_games))
        return;
    for (const auto& [death, tick] : m_games[m_chosen].deaths)
        paintDeath(painter, m_view->placeOf(death.at), palette().text().color(), palette().base().color());
}

bool DeathMap::pickAt(QPointF place)
{
    double nearest = 24;
    std::optional<std::pair<int, Ticks>> picked;
    for (int game = 0; game < std::ssize(m_games); ++game) {
        for (const auto& [death, tick] : m_games[game].deaths) {
            if (const double distance = QLineF(place, m_view->placeOf(death.at)).length();
                distance < nearest) {
                nearest = distance;
                picked = {game, tick};
            }
        }
    }
    if (picked)
        emit deathPicked(picked->first, picked->second);
    return picked.has_value();
}

void DeathMap::mousePressEvent(QMouseEvent* event)
{
    pickAt(event->position());
}

void DeathMap::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (pickAt(event->position()))
        emit watchWanted();
}

} // namespace quarters

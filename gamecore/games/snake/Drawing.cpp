// The picture of a game of Snake.
#include "gamecore/games/snake/Snake.h"

namespace quarters::snake {

void Snake::draw(Frame& frame) const
{
    frame.width = rules().width * cellSize;
    frame.height = rules().height * cellSize;
    frame.board.layOut({}, cellSize, rules().width, rules().height);
    frame.panels.push_back(
        {frame.board.area(), rules().wrap ? Panel::Edge::Open : Panel::Edge::Solid, Panel::Ground::Grid});
    m_changes.refresh(frame.board, [this](Cell cell) { return tileAt(cell); });
    trail().maze().drawSigns(frame);
    for (int seat = 0; seat < seats(); ++seat) {
        if (racer(seat).isOnBoard())
            drawSeat(frame, seat);
    }
    isParty() ? drawPartyReadouts(frame) : drawReadouts(frame);
    for (int seat = 0; seat < seats() && m_outcome != Outcome::Playing; ++seat)
        frame.figures.push_back(figuresOf(seat));
}

std::vector<Readout> Snake::figuresOf(int seat) const
{
    const Racer& own = racer(seat);
    return {{phrase("Snake", "Fruit"), Text::number(own.fruitEaten)},
            {phrase("Snake", "Length"), Text::number(own.trail.length())},
            {phrase("Snake", "Speed"), Text::number(own.pace.movesPerSecond())}};
}

Tile Snake::lookOf(int seat) const
{
    Tile look = isParty() ? partyBody(seat) : Tile{.color = colorOf(seat)};
    const Racer& own = racer(seat);
    look.facing = sideOf(own.state == Racer::State::Crashed ? own.steering.heading() : own.steering.next());
    return look;
}

Tile Snake::tileAt(Cell cell) const
{
    for (int seat = 0; seat < seats(); ++seat) {
        if (const Racer& owner = racer(seat); owner.isOnBoard() && owner.trail.isBody(cell))
            return owner.trail.tileAt(cell, lookOf(seat));
    }
    // A snake that is off the board has missed the fruit that grew since.
    const auto present = std::ranges::find_if(m_racers, &Racer::isOnBoard);
    if (present != m_racers.end())
        return present->trail.tileAt(cell, {});
    if (std::ranges::count(m_fruit, cell) > 0)
        return {.shape = TileShape::Fruit, .color = Color::Red};
    return trail().isBody(cell) ? trail().floorAt(cell) : trail().tileAt(cell, {});
}

void Snake::drawSeat(Frame& frame, int seat) const
{
    const Racer& own = racer(seat);
    const Cell head = own.trail.head();
    frame.board.set(head, tileAt(head)); // The eyes turn before the snake does.
    const int percent = m_outcome == Outcome::Playing ? own.pace.percentOfMove() : 100;
    frame.seat(seat).focus = own.motion.draw(own.trail, lookOf(seat), percent, frame);
    own.trail.drawPortalsInUse(frame);
    if (own.state == Racer::State::Crashed) {
        const Cell way = offset(own.steering.heading());
        const Cell hit = own.trail.ahead(own.steering.heading());
        LooseTile star{frame.board.areaOf(hit), {.shape = TileShape::Crash, .color = Color::Yellow}};
        if (!own.trail.arena().contains(hit))
            star = {frame.board.areaOf(head), star.tile, {50 * way.x, 50 * way.y}};
        frame.tiles.push_back(star);
    }
    if (isParty())
        drawSeatNumber(frame, seat, frame.board.areaOf(m_level->starts[seat].cell), own.age, colorOf(seat));
}

void Snake::drawAsGhost(Frame& frame) const
{
    constexpr int longest = 400; // More would hide the board, and each tile is compared in every frame.
    if (trail().length() <= longest)
        racer(0).motion.drawLoosely(trail(), {.facing = sideOf(heading()), .opacity = ghostOpacity},
                                    pace().percentOfMove(), frame);
}

void Snake::drawReadouts(Frame& frame) const
{
    const int goal = m_level->fruitToWin;
    const Text eaten
        = goal > 0 ? Text::literal("%1 / %2").arg(fruitEaten()).arg(goal) : Text::number(fruitEaten());
    frame.addSeatReadout(0, Color::Green,
                         {phrase("Snake", "Score"), Text::number(racer(0).score), Color::Green});
    frame.readouts.push_back({phrase("Snake", "Fruit"), eaten});
    frame.readouts.push_back({phrase("Snake", "Length"), Text::number(trail().length())});
    frame.readouts.push_back({phrase("Snake", "Speed"), Text::number(pace().movesPerSecond())});
    m_clock.addReadout(frame, m_level->ranking);
    if (m_outcome == Outcome::Lost && goal > 0)
        frame.progress = plural("Snake", "%1 / %n fruit(s)").count(goal).arg(fruitEaten());
    else if (m_outcome == Outcome::Lost && rules().timeLimitSeconds > 0)
        frame.progress = m_clock.progress();
}

void Snake::drawPartyReadouts(Frame& frame) const
{
    const int goal = hasPlacedFruit() && rules().fruitGoal == 0 ? 0 : m_level->fruitToWin;
    for (int seat = 0; seat < seats(); ++seat) {
        const Racer& own = racer(seat);
        const Text standing = Text::number(m_level->fruitToWin > 0 ? own.fruitEaten : own.score);
        addPartyReadout(frame, seat, goal > 0 ? Text::literal("%1 / %2").arg(standing).arg(goal) : standing,
                        own.isOut());
    }
    m_clock.addReadout(frame, m_level->ranking);
}

} // namespace quarters::snake

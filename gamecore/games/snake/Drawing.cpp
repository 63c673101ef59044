// The picture of a game of Snake.
#include "gamecore/games/snake/Snake.h"

#include "gamecore/game/SeatLook.h"

namespace quarters::snake {

namespace {

Readout fruitReadout(const Racer& racer)
{
    return {phrase("Snake", "Fruit"), Text::number(racer.fruitEaten)};
}

Readout lengthReadout(const Racer& racer)
{
    return {phrase("Snake", "Length"), Text::number(racer.trail.length())};
}

Readout speedReadout(const Racer& racer)
{
    return {phrase("Snake", "Speed"), Text::number(racer.pace.movesPerSecond())};
}

} // namespace

void Snake::draw(Frame& frame) const
{
    m_racers.drawBoard(frame, [this](Cell cell) { return groundAt(cell); });
    for (int seat = 0; seat < seats(); ++seat) {
        if (racer(seat).isOnBoard())
            drawSeat(frame, seat);
    }
    isParty() ? drawPartyReadouts(frame) : drawReadouts(frame);
    m_goal.addReadout(frame);
    for (int seat = 0; seat < seats() && m_outcome != Outcome::Playing; ++seat)
        frame.figures.push_back(figuresOf(seat));
}

std::vector<Readout> Snake::figuresOf(int seat) const
{
    const Racer& own = racer(seat);
    return {fruitReadout(own), lengthReadout(own), speedReadout(own)};
}

Tile Snake::groundAt(Cell cell) const
{
    // A snake that is off the board has missed the fruit that grew since.
    const auto present = std::ranges::find_if(m_racers, &Racer::isOnBoard);
    if (present != m_racers.end())
        return present->trail.groundAt(cell);
    if (std::ranges::count(m_fruit, cell) > 0)
        return {.shape = TileShape::Fruit, .color = Color::Red};
    return racer(0).trail.groundAt(cell);
}

void Snake::drawSeat(Frame& frame, int seat) const
{
    const Racer& own = racer(seat);
    m_racers.drawMotion(frame, seat, m_outcome == Outcome::Playing ? own.pace.percentOfMove() : 100);
    if (own.hasCrashed()) {
        const Cell way = offset(own.steering.heading());
        LooseTile star{frame.board.areaOf(own.crashedInto),
                       {.shape = TileShape::Crash, .color = Color::Yellow}};
        if (!own.trail.arena().contains(own.crashedInto))
            star = {frame.board.areaOf(own.trail.head()), star.tile, {50 * way.x, 50 * way.y}};
        frame.tiles.push_back(star);
    }
    if (isParty())
        drawSeatTag(frame, seat, frame.board.areaOf(m_level->starts[seat].cell), own.age, colorOf(seat));
}

void Snake::drawAsGhost(Frame& frame) const
{
    constexpr int longest = 400; // More would hide the board, and each tile is compared in every frame.
    if (const Racer& own = racer(0); own.trail.length() <= longest)
        own.motion.drawLoosely(own.trail, {.facing = sideOf(own.steering.heading()), .opacity = ghostOpacity},
                               own.pace.percentOfMove(), frame);
}

void Snake::drawReadouts(Frame& frame) const
{
    const Racer& own = racer(0);
    const int goal = m_level->fruitToWin;
    const Readout score{phrase("Snake", "Score"), Text::number(own.score), Color::Green};
    Readout fruit = fruitReadout(own);
    if (goal > 0)
        fruit.value = Text::literal("%1 / %2").arg(own.fruitEaten).arg(goal);
    const bool isRace = rules().format().ranking == Ranking::FastestWin && goal > 0;
    frame.addSeatReadout(0, Color::Green, isRace ? Readout{fruit.caption, fruit.value, Color::Green} : score);
    if (!isRace)
        frame.readouts.push_back(fruit);
    if (goal == 0)
        frame.readouts.push_back(lengthReadout(own));
    if (rules().speedKeys || rules().speedUpPerFruit > 0)
        frame.readouts.push_back(speedReadout(own));
    if (m_outcome == Outcome::Lost)
        frame.progress = m_goal.progress(plural("Snake", "%1 / %n fruit(s)").count(goal).arg(own.fruitEaten));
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
}

} // namespace quarters::snake

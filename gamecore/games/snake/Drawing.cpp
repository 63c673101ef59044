// The picture of a game of Snake.
#include "gamecore/games/snake/Snake.h"

#include "gamecore/game/SeatLook.h"

namespace quarters::snake {

namespace {

Readout fruitReadout(const Racer& racer)
{
    return {phrase("Snake", "Fruit"), Text::number(racer.tally.fruitEaten)};
}

Readout lengthReadout(const Racer& racer)
{
    return {phrase("Snake", "Length"), Text::number(racer.trail.length())};
}

Readout movesReadout(const Racer& racer)
{
    return {phrase("Goals", "Moves"), Text::number(racer.tally.moves)};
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
    if (!rules().stepByKey)
        m_goal.addReadout(frame);
    else if (const auto left = m_goal.movesLeft())
        frame.readouts.push_back({phrase("Goals", "Moves left"), Text::number(*left)});
    m_logic.draw(frame);
    for (int seat = 0; seat < seats() && m_outcome != Outcome::Playing; ++seat)
        frame.figures.push_back(figuresOf(seat));
}

bool Snake::involvesFruit() const
{
    return !m_fruit.empty() || rules().fruitCount > 0 || m_level->fruitToWin > 0
        || std::ranges::any_of(m_racers, [](const Racer& racer) { return racer.tally.fruitEaten > 0; });
}

std::vector<Readout> Snake::figuresOf(int seat) const
{
    const Racer& own = racer(seat);
    std::vector<Readout> figures;
    if (involvesFruit())
        figures = {fruitReadout(own), lengthReadout(own)};
    if (teams().exist()) // The standings show only what the team has.
        figures.push_back({phrase("Snake", "Score"), Text::number(own.tally.score)});
    const bool isTheResult = m_outcome == Outcome::Won && rules().format().ranking == Ranking::FewestMoves;
    if ((rules().stepByKey || rules().rankBy == RankBy::Moves) && !isTheResult)
        figures.push_back(movesReadout(own));
    if (!rules().stepByKey)
        figures.push_back(speedReadout(own));
    return figures;
}

Tile Snake::groundAt(Cell cell) const
{
    if (hasFruit(cell))
        return {.shape = TileShape::Fruit, .color = Color::Red};
    const Trail& trail = racer(0).trail;
    return trail.isWall(cell) ? trail.tileAt(cell, {}) : trail.floorAt(cell);
}

void Snake::drawSeat(Frame& frame, int seat) const
{
    const Racer& own = racer(seat);
    constexpr int percentATick = 17;
    const int percent
        = rules().stepByKey ? std::min(100, percentATick * (m_ticksSinceMove + 1)) : own.pace.percentOfMove();
    m_racers.drawMotion(frame, seat, m_outcome == Outcome::Playing ? percent : 100);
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
    m_racers.drawAsGhost(frame, racer(0).pace.percentOfMove());
}

void Snake::drawReadouts(Frame& frame) const
{
    const Racer& own = racer(0);
    const int goal = m_level->fruitToWin;
    const Ranking ranking = rules().format().ranking;
    std::vector<Readout> readouts; // The first is what the level is ranked by.
    if (ranking == Ranking::FewestMoves)
        readouts.push_back(movesReadout(own));
    else if (ranking != Ranking::FastestWin || goal == 0)
        readouts.push_back({phrase("Snake", "Score"), Text::number(own.tally.score)});
    if (involvesFruit()) {
        readouts.push_back(fruitReadout(own));
        if (goal > 0)
            readouts.back().value = Text::literal("%1 / %2").arg(own.tally.fruitEaten).arg(goal);
        else
            readouts.push_back(lengthReadout(own));
    }
    if (rules().stepByKey && ranking != Ranking::FewestMoves)
        readouts.push_back(movesReadout(own));
    if (!rules().stepByKey && (rules().speedKeys || rules().speedUpPerFruit > 0))
        readouts.push_back(speedReadout(own));
    frame.addSeatReadout(0, Color::Green, {readouts.front().caption, readouts.front().value, Color::Green});
    frame.readouts.insert(frame.readouts.end(), readouts.begin() + 1, readouts.end());
    if (m_outcome == Outcome::Lost)
        frame.progress = m_goal.progress(
            goal > 0 ? plural("Snake", "%1 / %n fruit(s)").count(goal).arg(own.tally.fruitEaten) : Text());
}

void Snake::drawPartyReadouts(Frame& frame) const
{
    const int goal = hasPlacedFruit() && rules().fruitGoal == 0 ? 0 : m_level->fruitToWin;
    for (int seat = 0; seat < seats(); ++seat) {
        const Text standing = Text::number(m_level->fruitToWin > 0 ? fruitOfSide(seat) : scoreOfSide(seat));
        addPartyReadout(frame, seat, teams(),
                        goal > 0 ? Text::literal("%1 / %2").arg(standing).arg(goal) : standing,
                        racer(seat).isOut());
    }
}

} // namespace quarters::snake

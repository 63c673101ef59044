#include "gamecore/games/snake/PuzzleGuide.h"

#include "gamecore/games/snake/Puzzle.h"
#include "gamecore/games/snake/PuzzleProgress.h"
#include "gamecore/games/snake/Vocabulary.h"
#include "gamecore/logic/Relevance.h"

#include <algorithm>

namespace quarters::snake {

namespace {

bool mayScatterFruit(const Rules& rules)
{
    const auto isFruitCount
        = [](const logic::ChangedRule& changed) { return changed.rule->key == "fruitCount"; };
    return rules.placedFruit().empty()
        && (rules.fruitCount > 0
            || (rules.program && std::ranges::any_of(rules.program->changedRules, isFruitCount)));
}

class SnakePuzzleGuide final : public PuzzleGuide {
public:
    explicit SnakePuzzleGuide(const Rules& rules)
        : m_relevance(rules.program ? logic::Relevance(*rules.program, logic::Clock(true))
                                    : logic::Relevance())
        , m_hasFixedSeed(rules.fixedSeed != 0)
        , m_countsFruit(rules.fruitToWin() > 0)
        , m_scattersFruit(mayScatterFruit(rules))
        , m_isWonByLasting(!rules.hasTask())
    {
    }

    bool dependsOnSeed() const override
    {
        return !m_hasFixedSeed && (m_scattersFruit || m_relevance.usesChance);
    }

    void listMoves(const Game& game, MoveList& moves) override
    {
        const Trail& trail = nowIn(game).racer(0).trail;
        for (const Direction direction : allDirections) {
            if (!trail.blocks(trail.ahead(direction)))
                moves.add({std::array{Taps{static_cast<std::uint8_t>(direction)}}});
        }
    }

    void writePosition(const Game& game, Position& position) override
    {
        const Snake& now = nowIn(game);
        writeRacer(now.racer(0), position);
        writeFruit(now, position);
        if (!now.logic().isActive())
            return;
        now.logic().interpreter.writePosition(
            m_relevance, [&now](int builtIn) { return now.counter(0, builtIn); }, position);
        writeThings(now.logic().things, position);
        if (!m_relevance.kinds[wallKind].isFixed)
            writeWalls(now, position);
    }

    std::int64_t progress(const Game& game) override { return progressOf(nowIn(game)); }

    std::size_t bytesOf(const Game& game) override
    {
        const Snake& now = nowIn(game);
        const std::size_t copy = sizeof(Puzzle) + sizeof(Racer) + now.racer(0).trail.values().size_bytes()
            + now.fruit().size() * sizeof(Cell) + now.logic().things.allocatedBytes()
            + now.logic().interpreter.allocatedBytes();
        // A puzzle also keeps checkpoints for undo, most of which it shares with its relatives.
        return 2 * copy;
    }

private:
    /// It is called millions of times a second, so it does without the check that unwrap() makes.
    static const Snake& nowIn(const Game& game)
    {
        return static_cast<const GameWrapper<Puzzle>&>(game).plain().now();
    }

    /// Its heading is left out, since any key that is not blocked moves it.
    void writeRacer(const Racer& racer, Position& position) const
    {
        const Trail& trail = racer.trail;
        position.add(trail.length(), racer.growthOwed);
        if (trail.length() == 1) {
            position.add(trail.arena().slotOf(trail.head()));
        } else {
            for (const Cell cell : trail.body())
                position.add(trail.arena().slotOf(cell));
        }
        if (m_countsFruit)
            position.add(racer.tally.fruitEaten);
        if (m_isWonByLasting)
            position.add(racer.tally.moves);
        if (m_relevance.reads(logic::scoreCounter)) // The speed says what a fruit is worth.
            position.add(racer.pace.hundredthsPerSecond());
    }

    void writeFruit(const Snake& now, Position& position)
    {
        m_numbers.clear();
        for (const Cell cell : now.fruit())
            m_numbers.push_back(now.racer(0).trail.arena().slotOf(cell));
        if (!now.logic().isActive() || !m_relevance.kinds[fruitKind].keepsOrder)
            std::ranges::sort(m_numbers);
        writeNumbers(position);
        if (m_scattersFruit)
            position.add(now.randomState());
    }

    /// Where the order of things cannot matter they are sorted, so that equal crates are not told apart.
    void writeThings(const GridThings& things, Position& position)
    {
        const Arena& arena = things.arena();
        m_numbers.clear();
        m_unusual.clear();
        for (const GridThing& thing : things.all()) {
            const logic::KindRelevance& relevance = m_relevance.kinds[thing.kind];
            const bool isPresent = thing.state == GridThing::State::Present;
            const int number = thing.kind * arena.slotCount() + arena.slotOf(thing.cell);
            if (!isPresent || thing.age != 0 || relevance.keepsOrder)
                m_unusual.push_back({number, static_cast<int>(thing.state), thing.age, thing.heading});
            else if (!relevance.isFixed)
                m_numbers.push_back(number);
        }
        std::ranges::sort(m_numbers);
        writeNumbers(position);
        if (!m_relevance.thingsInteract)
            std::ranges::sort(m_unusual);
        position.add(m_unusual.size());
        for (const auto& [number, state, age, heading] : m_unusual)
            position.add(number, state, age, heading);
    }

    /// Only where they differ from the drawing, or wait for the snake to leave.
    void writeWalls(const Snake& now, Position& position)
    {
        const Trail& trail = now.racer(0).trail;
        const Arena& arena = trail.arena();
        m_numbers.clear();
        for (Cell cell; cell.y < arena.height; ++cell.y) {
            for (cell.x = 0; cell.x < arena.width; ++cell.x) {
                if (trail.isWall(cell) != trail.maze().isWall(cell))
                    m_numbers.push_back(2 * arena.slotOf(cell));
                if (now.logic().things.hasWaitingWall(cell))
                    m_numbers.push_back(2 * arena.slotOf(cell) + 1);
            }
        }
        writeNumbers(position);
    }

    void writeNumbers(Position& position) const
    {
        position.add(m_numbers.size());
        for (const int number : m_numbers)
            position.add(number);
    }

    logic::Relevance m_relevance;
    bool m_hasFixedSeed;
    bool m_countsFruit;
    bool m_scattersFruit;
    bool m_isWonByLasting;
    std::vector<int> m_numbers; ///< This and the next are kept for their capacity.
    std::vector<std::array<int, 4>> m_unusual;
};

} // namespace

std::unique_ptr<PuzzleGuide> createPuzzleGuide(const Setup& setup)
{
    const Rules rules = RuleList<Rules>::described().read(setup.rules);
    return rules.stepByKey ? std::make_unique<SnakePuzzleGuide>(rules) : nullptr;
}

} // namespace quarters::snake

// Tetris: turn the falling pieces so that they fill whole rows.
#pragma once

#include "gamecore/game/GameWrapper.h"
#include "gamecore/game/Goal.h"
#include "gamecore/games/tetris/Dealer.h"
#include "gamecore/games/tetris/FallingPiece.h"
#include "gamecore/games/tetris/Finesse.h"
#include "gamecore/games/tetris/Garbage.h"
#include "gamecore/games/tetris/Handling.h"
#include "gamecore/games/tetris/Scorer.h"
#include "gamecore/logic/Interpreter.h"
#include "gamecore/logic/LiveRules.h"

#include <memory>
#include <optional>
#include <utility>

namespace quarters::tetris {

/// The last lock that scored. It only lingers in the picture: play has already moved on.
struct Afterglow {
    Clear clear;
    std::vector<int> rows;
    Ticks tick = 0;
    int attack = 0;
};

/// The last piece that locked. It too is only for the picture.
struct Landing {
    Piece piece;
    int rowsDropped = 0; ///< By a hard drop.
    Ticks tick = -1;
};

class Tetris {
public:
    using Rules = tetris::Rules;
    using Options = Handling;

    /// A hard drop this soon after a piece locked by itself was meant for that piece.
    static constexpr int lateDropTicks = ticksFromMs(150);

    Tetris(const Rules& rules, const SeatOptions<Options>& options, std::uint64_t seed);

    void step(const Input& input, Events& events);
    Status status() const;
    void inspect(Inspection& fields) const;
    void draw(Frame& frame) const;
    std::int64_t headway() const { return rules().goalSpins > 0 ? spins() : lines(); }

    Mood mood(int seat = 0) const;
    void beginGuessing() { m_logic.interpreter.beginGuessing(); }

    /// A tick in which play waits, and held buttons count on.
    void wait(const Input& input);
    /// Takes over the held buttons of the well that this one replaces.
    void takeKeysFrom(const Tetris& other) { m_keys = other.m_keys; }
    /// Takes over its time too, which an undo must not give back in a ranked game.
    void takeClockFrom(const Tetris& other) { m_goal = other.m_goal; }
    /// Ends a wait: the buttons that are down act on the first piece.
    void begin(Events& events);
    /// What its clears have sent since the last call.
    std::vector<int> takeAttacks() { return std::exchange(m_sent, {}); }
    void receive(int lines) { m_garbage.receive(lines, ticks()); }
    /// For sharing counters with the wells of a team.
    logic::Interpreter& sentencesToPool() { return m_logic.interpreter; }
    void resign() { m_outcome = Outcome::Lost; }

    /// One of the counters that sentences can read, except for the seconds.
    std::int64_t counter(int builtIn) const;
    // The solver needs these.
    void writePosition(const logic::Relevance& relevance, Position& position) const;
    Shape nextShape() const { return m_dealer.upcoming(1).front(); }
    int ticksUntilDropWorks() const
    {
        return static_cast<int>(std::max<Ticks>(0, m_ignoresDropUntil - ticks()));
    }

    // What a player can see.
    const Rules& rules() const { return m_rules.of(0); }
    /// As they were before any sentence changed them.
    const Rules& levelRules() const { return m_rules.common(); }
    const logic::Interpreter& sentences() const { return m_logic.interpreter; }
    bool isWonBySentence() const { return sentences().winners().any(); }
    const Well& well() const { return m_well; }
    bool isPlaying() const { return m_outcome == Outcome::Playing && m_stop == Stop::No; }
    /// There is a piece only while the game is being played.
    const Piece& piece() const { return m_falling.piece(); }
    /// What locking it now would count as.
    Spin spin() const { return m_falling.spin(); }
    std::span<const Shape> previews() const;
    /// What can follow the previews, as one who has counted would know. Empty unless they come from a bag.
    std::vector<Shape> restOfTheBag() const;
    std::optional<Shape> held() const { return m_held; }
    bool canHold() const { return rules().hold && !m_hasSwapped && (m_held || piecesLeftInPuzzle() != 0); }
    /// The shape that Hold would bring in, if it can be seen.
    std::optional<Shape> shapeByHold() const;
    int microsecondsPerRow() const
    {
        return rules().puzzle ? 0 : rules().speedLevels[m_level - 1].microsecondsPerRow;
    }
    std::int64_t lines() const { return m_lines; }
    /// The T-spins that cleared a line.
    std::int64_t spins() const { return m_spins; }
    std::int64_t tetrises() const { return m_logic.tetrises; }
    std::int64_t perfectClears() const { return m_logic.perfectClears; }
    std::int64_t piecesLocked() const { return m_piecesLocked; }
    /// The lines that its clears have earned, before any cancelling.
    std::int64_t attack() const { return m_attack; }
    /// The combo and the back-to-back chain, which attacks count under any scoring.
    const Scorer& chains() const { return m_chains; }
    const Garbage& garbage() const { return m_garbage; }
    int rowsToDig() const { return m_well.garbageRows() + m_reserve; }
    std::int64_t faults() const { return m_finesse.faults(); }
    /// Rises with every piece that locks, and whenever the level deals afresh.
    std::int64_t turnNumber() const { return m_piecesLocked + m_logic.deals; }
    /// Differs for every piece that enters, out of the hold too.
    std::int64_t pieceNumber() const { return 2 * turnNumber() + (m_hasSwapped ? 1 : 0); }
    const Goal& goal() const { return m_goal; }
    Ticks ticks() const { return m_goal.ticks(); }
    /// The tick in which the piece entered, which is when the last one left.
    Ticks enteredAt() const { return m_enteredAt; }
    const Afterglow& afterglow() const { return m_afterglow; }
    const Landing& landing() const { return m_landing; }
    /// Whether the stack, with the garbage on its way, leaves at most a quarter of the well.
    bool isNearlyFull() const { return 4 * (m_well.top() - m_garbage.lines()) <= m_well.height(); }

private:
    class World;

    /// Why no further piece is in play. The sentences still get their say before the game is judged.
    enum class Stop : std::uint8_t { No, TooManyFaults, TaskDone, ToppedOut, NoMorePieces };

    /// What only a level with logic needs.
    struct Logic {
        logic::Interpreter interpreter;
        std::uint64_t seed = 0;
        std::vector<logic::Placement> waiting; ///< These appear once the piece has left their cells.
        std::int64_t tetrises = 0;
        std::int64_t perfectClears = 0;
        std::int64_t garbage = 0;
        std::int64_t deals = 0;
        std::int64_t piecesBeforeDeal = 0;
    };

    void obey(Key key, Events& events);
    void slide(int columns, Events& events);
    void turn(Turn direction, Events& events);
    void softDrop(int rows, Events& events);
    void hardDrop(Events& events);
    void swapWithHeld(Events& events);
    void fall(Events& events);
    void lockByItself(Events& events);
    void lock(Events& events, int rowsDropped = 0);
    void score(const Clear& made, const std::vector<int>& rows, Events& events);
    bool letGarbageIn(Events& events);
    Shape takeNextShape();
    void enter(Shape shape, Events& events);
    /// Since the start or the stage, with the one that falls.
    std::int64_t piecesDealt() const { return m_piecesLocked - m_logic.piecesBeforeDeal + (m_held ? 2 : 1); }
    /// A puzzle whose start pieces reach its limit never deals a random one. Any other game gives nothing.
    std::optional<std::int64_t> piecesLeftInPuzzle() const;
    /// What the buttons that are down do to a piece as it enters.
    void obeyHeldKeys(Events& events);
    void updateLevel(Events& events);
    void inspectLogic(Inspection& fields) const;

    // Judging.cpp has these.
    bool isTaskDone() const;
    bool toppedOut(const Piece& piece, const std::vector<int>& clearedRows) const;
    Outcome verdict() const;
    void judge(Events& events);

    logic::LiveRules<Rules> m_rules;
    Well m_well;
    Dealer m_dealer;
    FallingPiece m_falling;
    HeldKeys m_keys;
    Scorer m_scorer;
    Scorer m_chains{Scoring::Modern};
    Garbage m_garbage;
    FinesseJudge m_finesse;
    Random m_reserveGaps;
    int m_reserve;
    std::int64_t m_attack = 0;
    std::vector<int> m_sent;
    std::optional<Shape> m_held;
    bool m_hasSwapped = false;
    int m_level;
    std::int64_t m_lines = 0;
    std::int64_t m_spins = 0;
    std::int64_t m_piecesLocked = 0;
    Goal m_goal;
    Ticks m_enteredAt = 0;
    Ticks m_ignoresDropUntil = 0;
    Afterglow m_afterglow;
    Landing m_landing;
    Logic m_logic;
    Stop m_stop = Stop::No;
    Outcome m_outcome = Outcome::Playing;
};

} // namespace quarters::tetris

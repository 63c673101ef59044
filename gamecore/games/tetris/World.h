// A well as a level's logic sees it. Every block and thing is one cell of the stack.
#pragma once

#include "gamecore/games/tetris/Tetris.h"

namespace quarters::tetris {

class Tetris::World final : public logic::World {
public:
    World(Tetris& game, Events& events)
        : m_game(game)
        , m_well(game.m_well)
        , m_logic(game.m_logic)
        , m_events(events)
    {
    }

    void start();
    /// Locks the piece, with all that it does to things. Gives the rows that it has cleared.
    std::vector<int> lock(const Piece& piece);
    /// Lets time pass for the things, and runs the sentences.
    void run();

    SeatSet seatsInPlay() const override { return 1; }
    std::optional<Vector> placeOf(int seat) const override;
    std::int64_t counter(int /*seat*/, int builtIn) const override { return m_game.counter(builtIn); }
    int count(int kind) const override;
    int visit(int kind, const std::function<bool(const logic::Item&)>& visitor) const override;
    bool isOn(int seat, int kind) const override;
    /// A cell holds only one thing.
    bool isUnder(const logic::Item& /*thing*/, int /*kind*/) const override { return false; }
    bool isFree(int kind, Cell cell) const override;

    void add(int seat, int builtIn, int amount) override;
    void put(int kind, Vector place, char symbol, logic::Arrival arrival) override;
    void take(const logic::Item& thing) override;
    void clearStage() override;
    void setRule(std::optional<int> seat, const Rule& rule, const RuleValue& value) override;

private:
    const logic::Kind& kindAt(Cell cell) const;
    logic::Item itemAt(Cell cell) const;
    const Piece& playersPiece() const;
    /// The filled cells on which the piece rests.
    Cells supportsOf(const Piece& piece) const;
    bool isInPiece(Cell cell) const;
    void hitRow(int y);
    void destroy(Cell cell);
    void removeExpired();
    void pushInGarbage(int rows);
    void dealAfresh();
    void finish();

    Tetris& m_game;
    Well& m_well;
    Logic& m_logic;
    Events& m_events;
    /// The last thing that was taken: where it was noted, and where it was by then.
    std::optional<std::pair<Cell, Cell>> m_taken;
    bool m_needsDeal = false;
    bool m_hasPut = false;
};

} // namespace quarters::tetris

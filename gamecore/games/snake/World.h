// A game of Snake as a level's logic sees it: the grid's world, with fruit.
#pragma once

#include "gamecore/games/snake/Snake.h"

namespace quarters::snake {

class Snake::World final : public GridWorld {
public:
    World(Snake& game, Events& events)
        : GridWorld(game.m_racers, game.m_logic, game.m_level->bottomWalls, events)
        , m_game(game)
    {
    }

    /// In a party, takes off the board each snake for which a sentence has lost the game.
    void removeLosers();

    SeatSet seatsInPlay() const override;
    std::int64_t counter(int seat, int builtIn) const override { return m_game.counter(seat, builtIn); }
    int count(int kind) const override;
    int visit(int kind, const std::function<bool(const logic::Item&)>& visitor) const override;
    void finishSetUp() override { m_game.scatterFruit(); }
    void add(int seat, int builtIn, int amount) override;
    void put(int kind, Vector place, char symbol, logic::Arrival arrival) override;
    void take(const logic::Item& thing) override;
    void clearStage() override;
    void setRule(std::optional<int> seat, const Rule& rule, const RuleValue& value) override;

private:
    bool has(int kind, Cell cell) const override;
    void makeRoomForWall(Cell cell) override { takeFruit(cell); }
    void takeFruit(Cell cell);

    Snake& m_game;
};

} // namespace quarters::snake

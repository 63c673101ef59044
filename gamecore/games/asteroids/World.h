// A field of Asteroids as a level's logic sees it: the things' world, with ships, missiles, rocks and
// saucers.
#pragma once

#include "gamecore/flyers/ThingWorld.h"
#include "gamecore/games/asteroids/Coins.h"

namespace quarters::asteroids {

class World final : public flyers::ThingWorld {
public:
    World(Mix& mix, flyers::FieldLogic& logic, Stage& stage);

    /// Before the first tick.
    void start();
    /// While the flyers interact: the things move, and meet the ships and the missiles.
    void interact();
    /// After each tick.
    void follow();

    void add(int seat, int builtIn, int amount) override;
    void clearStage() override;
    void setRule(std::optional<int> seat, const Rule& rule, const RuleValue& value) override;

private:
    int seatOf(Owner owner) const override;
    SeatSet seatsPlayingOn() const override;
    std::int64_t scoreOf(int seat) const override;
    int livesOf(int seat) const override;
    void visitOwn(int kind, const OwnVisitor& visitor) const override;
    std::optional<flyers::Box> putOwn(int kind, Vector center, char symbol, int rank) override;
    std::optional<Own> takeOwn(int kind, int index) override;
    bool areOwnDeadly() const override { return true; }
    bool fire(Vector muzzle, Vector way) override;

    flyers::Box boxOf(const Body& body) const;
    void findPlayers();
    void welcomeWave();
    template <typename Kind>
    void notePassingShips(int kind);
    void moveShips();
    void pullFlyers();
    void landMissiles();
    void wreckShipsWithoutLives();

    Mix& m_mix;
    Stage& m_stage;
};

} // namespace quarters::asteroids

// A field of Space Invaders as a level's logic sees it: the things' world, with cannons, shots and the rack.
#pragma once

#include "gamecore/flyers/ThingWorld.h"
#include "gamecore/games/invaders/Coins.h"

namespace quarters::invaders {

class World final : public flyers::ThingWorld {
public:
    World(Mix& mix, flyers::FieldLogic& logic, Stage& stage);

    /// Before the first tick.
    void start();
    /// While the flyers interact: the things move, and meet the cannons, the shots and the rack.
    void interact();
    /// After each tick.
    void follow();

    bool isFree(int kind, Cell cell) const override;
    void add(int seat, int builtIn, int amount) override;
    void clearStage() override;
    void setRule(std::optional<int> seat, const Rule& rule, const RuleValue& value) override;

private:
    int seatOf(Owner owner) const override { return owner.seat(); }
    SeatSet seatsPlayingOn() const override;
    std::int64_t scoreOf(int seat) const override { return m_mix.all<ScoreKeeper>()[seat].score(); }
    int livesOf(int seat) const override { return m_mix.all<CannonMaker>()[seat].lives(); }
    void visitOwn(int kind, const OwnVisitor& visitor) const override;
    std::optional<flyers::Box> putOwn(int kind, Vector center, char symbol, int rank) override;
    std::optional<Own> takeOwn(int kind, int index) override;
    bool areOwnDeadly() const override { return false; }
    std::optional<int> rankAt(Cell cell) const override { return Rack::rankAt(cell); }
    bool fire(Vector muzzle, Vector way) override;

    /// A player who has a field alone is its first seat, whichever seat of the match that is.
    int firstSeat() const { return m_mix.find<CannonMaker>()->seat(); }
    int seatOf(const Cannon& cannon) const { return cannon.seat() - firstSeat(); }
    bool isInRack(const flyers::Thing& thing) const;
    void findPlayers();
    void welcomeWave();
    void tidyUp();
    void moveCannons();
    void pullFlyers();
    void landShots();
    void march();
    std::optional<flyers::Box> putShield(Point center);

    Mix& m_mix;
    Stage& m_stage;
    /// For each cell, the place in the mix of the shield that was drawn there. It is filled when first
    /// needed.
    std::vector<std::optional<std::size_t>> m_shieldsByCell;
};

} // namespace quarters::invaders

#include "gamecore/games/asteroids/World.h"

#include "gamecore/flyers/Pull.h"
#include "gamecore/games/asteroids/Vocabulary.h"

namespace quarters::asteroids {

World::World(Mix& mix, flyers::FieldLogic& logic, Stage& stage)
    : ThingWorld(logic, stage.events)
    , m_mix(mix)
    , m_stage(stage)
{
    findPlayers();
}

flyers::Box World::boxOf(const Body& body) const
{
    const Vector half = space().inCells({body.radius, body.radius});
    return {space().inCells(body.position), half, half.x};
}

void World::findPlayers()
{
    for (const ShipMaker& maker : m_mix.all<ShipMaker>()) {
        if (maker.isReadying())
            setPlayer(maker.seat(),
                      Player{boxOf({maker.landingPad(m_stage.rules), {}, Ship::radius}), false});
    }
    for (const Ship& ship : m_mix.all<Ship>())
        setPlayer(ship.seat(), Player{boxOf(ship.body())});
}

void World::start()
{
    welcomeWave();
    startSentences();
    wreckShipsWithoutLives();
}

/// A shielded ship passes through rocks and saucers, but touches them all the same.
template <typename Kind>
void World::notePassingShips(int kind)
{
    for (int index = 0; Kind & flyer : m_mix.edit<Kind>()) {
        for (const Ship& ship : m_mix.all<Ship>()) {
            const bool isOnIt = ship.isShielded() && touches(ship.body(), flyer.body(), m_stage.rules);
            if (flyer.passers().note(ship.seat(), isOnIt))
                noteTouch(ship.seat(), kind, {index, boxOf(flyer.body())});
        }
        ++index;
    }
}

void World::follow()
{
    flyers::payScoresNow<ScoreKeeper>(m_mix);
    welcomeWave();
    notePassingShips<Asteroid>(rockKind);
    notePassingShips<Saucer>(saucerKind);
    runSentences(m_mix.deeds());
    wreckShipsWithoutLives();
}

void World::welcomeWave()
{
    const int wave = m_mix.find<WaveMaker>()->wave();
    noteWave(wave, m_stage.rules.wave(wave).layer);
}

/// Of two who take turns, one for whom a sentence has lost is out, and the other plays on.
void World::wreckShipsWithoutLives()
{
    const SeatSet losers = fieldLogic().interpreter.losers();
    for (int seat = 0; seat < m_stage.rules.sides() && m_stage.rules.sides() > 1; ++seat) {
        if (losers[seat])
            m_mix.edit<ShipMaker>().front().putOut(seat);
    }
    for (Ship& ship : m_mix.edit<Ship>()) {
        if (livesOf(ship.seat()) == 0)
            ship.explode(m_stage);
    }
}

void World::interact()
{
    moveShips();
    moveThings();
    pullFlyers();
    landMissiles();
    for (int seat = 0; seat < m_stage.rules.players; ++seat) {
        const bool isDeadly = touch(seat);
        for (Ship& ship : m_mix.edit<Ship>()) {
            if (isDeadly && ship.seat() == seat)
                ship.crash(m_stage);
        }
    }
    if (holdsWave(m_stage.rules.hasWaves()))
        m_mix.edit<WaveMaker>().front().hold();
}

void World::moveShips()
{
    for (Ship& ship : m_mix.edit<Ship>()) {
        const int seat = ship.seat();
        if (const std::optional<Vector> clear = ship.isArriving() ? wayOut(seat) : std::nullopt)
            ship.moveTo(space().inPixels(*clear));
        ship.stopShort(space().inPixels(slide(seat, space().inCells(ship.lastMove()))),
                       m_stage.rules.field());
        setPlayer(seat, Player{boxOf(ship.body())});
        if (ship.isNew() && needsShield(seat))
            ship.raiseShield();
    }
}

void World::pullFlyers()
{
    const flyers::Pull pull(fieldLogic().things);
    if (pull.isNone())
        return;
    for (Ship& ship : m_mix.edit<Ship>())
        ship.pull(pull.at(ship.body().position), m_stage.rulesOf(ship.seat()));
    for (Missile& missile : m_mix.edit<Missile>())
        missile.pull(pull.at(missile.body().position));
    for (SaucerMissile& missile : m_mix.edit<SaucerMissile>())
        missile.pull(pull.at(missile.body().position));
}

void World::landMissiles()
{
    for (Missile& missile : m_mix.edit<Missile>()) {
        const Impact impact
            = shoot(seatOf(missile.owner()), boxOf(missile.body()), space().inCells(missile.body().velocity));
        if (impact == Impact::Hit)
            m_stage.note({Deed::Word::Hit, missile.owner()});
        if (impact != Impact::None)
            missile.dismiss();
    }
    for (SaucerMissile& missile : m_mix.edit<SaucerMissile>()) {
        if (shelters(boxOf(missile.body()), space().inCells(missile.body().velocity)))
            missile.dismiss();
    }
}

bool World::fire(Vector muzzle, Vector way)
{
    if (std::ssize(m_mix.all<SaucerMissile>()) >= mostHostileShots)
        return false;
    const int flight = (way.length() / SaucerMissile::speed).rounded() + ticksPerSecond / 2;
    m_mix.add(SaucerMissile(m_stage.rules.field().wrapped(muzzle), Angle::of(way),
                            std::max(flight, SaucerMissile::usualTicks)));
    return true;
}

/// Where players take turns, a turn lasts until its last missile is spent.
int World::seatOf(Owner owner) const
{
    return owner.isInCrew() ? owner.seat() : m_mix.find<ShipMaker>()->seat();
}

SeatSet World::seatsPlayingOn() const
{
    SeatSet seats = m_stage.rules.players == 0 ? 1 : 0; // The attract screen's timers need a seat too.
    for (int seat = 0; seat < m_stage.rules.players; ++seat)
        seats[seat] = livesOf(seat) > 0;
    if (m_stage.rules.isCrew() && seats.any()) {
        for (const ShipMaker& maker : m_mix.all<ShipMaker>())
            seats[maker.seat()] = !maker.isOutForGood();
    }
    return seats;
}

std::int64_t World::scoreOf(int seat) const
{
    const auto* keeper = flyers::findOfSeat<ScoreKeeper>(m_mix, seat);
    return keeper != nullptr ? keeper->score() : 0;
}

int World::livesOf(int seat) const
{
    for (const ShipMaker& maker : m_mix.all<ShipMaker>()) {
        if (maker.serves(seat))
            return maker.ships(seat);
    }
    return 0;
}

void World::add(int seat, int builtIn, int amount)
{
    for (ScoreKeeper& keeper : m_mix.edit<ScoreKeeper>()) {
        if (builtIn == logic::scoreCounter && keeper.seat() == seat)
            keeper.add(amount);
    }
    for (ShipMaker& maker : m_mix.edit<ShipMaker>()) {
        if (builtIn == flyers::livesCounter && maker.serves(seat) && (amount > 0 || !m_stage.isGuess))
            maker.addShips(seat, amount);
    }
}

void World::visitOwn(int kind, const OwnVisitor& visitor) const
{
    const auto visitAll = [&](const auto& all) {
        for (int index = 0; index < std::ssize(all); ++index) {
            if (!all[index].isLeaving() && !visitor({index, boxOf(all[index].body())}))
                return;
        }
    };
    kind == rockKind ? visitAll(m_mix.all<Asteroid>()) : visitAll(m_mix.all<Saucer>());
}

std::optional<flyers::Box> World::putOwn(int kind, Vector center, char symbol, int /*rank*/)
{
    const Rules& rules = m_stage.rules;
    const Vector place = rules.field().wrapped(space().inPixels(center));
    if (kind == rockKind) {
        m_mix.add(Asteroid::adrift(static_cast<Asteroid::Size>(symbol - '0'), place,
                                   perTick(rules.wave(fieldLogic().wave).speed), m_stage.random));
        return boxOf(m_mix.all<Asteroid>().back().body());
    }
    if (countOwn(saucerKind) >= mostSaucers)
        return std::nullopt;
    m_mix.add(Saucer(Saucer::Size::Large, place, place.x < rules.width / 2 ? 1 : -1));
    return boxOf(m_mix.all<Saucer>().back().body());
}

std::optional<World::Own> World::takeOwn(int kind, int index)
{
    const auto takeAway = [&](auto& flyer) -> std::optional<Own> {
        if (flyer.isLeaving())
            return std::nullopt;
        flyer.dismiss();
        return Own{index, boxOf(flyer.body())};
    };
    return kind == rockKind ? takeAway(m_mix.edit<Asteroid>()[index]) : takeAway(m_mix.edit<Saucer>()[index]);
}

void World::clearStage()
{
    // A fact of this tick may know a rock or a saucer by its place in the mix, so those keep their places.
    std::ranges::for_each(m_mix.edit<Asteroid>(), &Flyer::dismiss);
    std::ranges::for_each(m_mix.edit<Saucer>(), &Flyer::dismiss);
    m_mix.dismissAll<Missile, SaucerMissile>();
    for (Ship& ship : m_mix.edit<Ship>()) {
        const int seat = ship.seat();
        const auto* maker
            = m_stage.rules.isCrew() ? flyers::findOfSeat<ShipMaker>(m_mix, seat) : m_mix.find<ShipMaker>();
        ship = Ship(seat, maker->landingPad(m_stage.rules), m_stage.rulesOf(seat));
    }
    ThingWorld::clearStage();
    findPlayers();
}

void World::setRule(std::optional<int> seat, const Rule& rule, const RuleValue& value)
{
    m_mix.setRule(seat, rule, value);
}

} // namespace quarters::asteroids

#include "gamecore/games/invaders/World.h"

#include "gamecore/flyers/Pull.h"
#include "gamecore/games/invaders/Vocabulary.h"

namespace quarters::invaders {

namespace {

Point pixelAt(Vector place)
{
    return {place.x.rounded(), place.y.rounded()};
}

} // namespace

World::World(Mix& mix, flyers::FieldLogic& logic, Stage& stage)
    : ThingWorld(logic, stage.events)
    , m_mix(mix)
    , m_stage(stage)
{
    findPlayers();
}

void World::findPlayers()
{
    for (const CannonMaker& maker : m_mix.all<CannonMaker>()) {
        if (maker.lives() > 0)
            setPlayer(maker.seat() - firstSeat(),
                      Player{boxOf(Cannon(0, 0, maker.start(m_stage.rules)).body()), false});
    }
    for (const Cannon& cannon : m_mix.all<Cannon>())
        setPlayer(seatOf(cannon), Player{boxOf(cannon.body())});
}

void World::start()
{
    welcomeWave();
    startSentences();
    tidyUp();
}

void World::follow()
{
    flyers::payScoresNow<ScoreKeeper>(m_mix);
    welcomeWave();
    runSentences(m_mix.deeds());
    tidyUp();
}

void World::welcomeWave()
{
    const int number = m_mix.find<WaveMaker>()->wave();
    const Wave& wave = m_stage.rules.wave(number);
    noteWave(number, wave.layer, wave.drop);
}

/// A cannon whose lives have been taken is wrecked, and whatever marches gets a rack.
void World::tidyUp()
{
    for (Cannon& cannon : m_mix.edit<Cannon>()) {
        if (livesOf(seatOf(cannon)) == 0)
            cannon.explode(m_stage);
    }
    if (m_mix.find<Rack>() != nullptr || m_mix.find<Invasion>() != nullptr)
        return;
    if (count(invaderKind) > 0
        || std::ranges::any_of(fieldLogic().things.all(),
                               [this](const flyers::Thing& thing) { return isInRack(thing); }))
        m_mix.add(Rack(fieldLogic().wave, m_stage.rules));
}

void World::interact()
{
    moveCannons();
    moveThings();
    pullFlyers();
    landShots();
    march();
    for (int seat = 0; seat < std::ssize(m_mix.all<CannonMaker>()); ++seat) {
        const bool isDeadly = touch(seat);
        for (Cannon& cannon : m_mix.edit<Cannon>()) {
            if (isDeadly && seatOf(cannon) == seat)
                cannon.crash(m_stage);
        }
    }
    if (holdsWave(m_stage.rules.hasWaves()))
        m_mix.edit<WaveMaker>().front().hold();
}

void World::moveCannons()
{
    for (Cannon& cannon : m_mix.edit<Cannon>()) {
        const int seat = seatOf(cannon);
        const Fixed back = space().inPixels(slide(seat, space().inCells({cannon.lastMove(), 0}))).x;
        // It stands on whole pixels, and must never end up inside.
        const auto pixels = static_cast<int>((abs(back).raw() + Fixed::rawOne - 1) / Fixed::rawOne);
        cannon.stopShort(back < 0 ? -pixels : pixels);
        setPlayer(seat, Player{boxOf(cannon.body())});
        if (cannon.isNew() && needsShield(seat))
            cannon.raiseShield();
    }
}

void World::pullFlyers()
{
    const flyers::Pull pull(fieldLogic().things);
    if (pull.isNone())
        return;
    for (Cannon& cannon : m_mix.edit<Cannon>())
        cannon.pull(pull.at(middleOf(cannon.body())).x);
    for (Shot& shot : m_mix.edit<Shot>())
        shot.pull(pull.at(middleOf(shot.body())));
    for (Bomb& bomb : m_mix.edit<Bomb>())
        bomb.pull(pull.at(middleOf(bomb.body())));
}

void World::landShots()
{
    for (Shot& shot : m_mix.edit<Shot>()) {
        const Impact impact = shoot(seatOf(shot.owner()), boxOf(shot.body()), {});
        if (impact == Impact::Hit)
            m_stage.note({Deed::Word::Hit, shot.owner()});
        if (impact != Impact::None)
            shot.fizzle(m_stage);
    }
    for (Bomb& bomb : m_mix.edit<Bomb>()) {
        if (shelters(boxOf(bomb.body()), {}))
            bomb.dismiss();
    }
}

bool World::isInRack(const flyers::Thing& thing) const
{
    return fieldLogic().things.kindOf(thing).motion == logic::Motion::March
        && (thing.isPresent() || thing.state == flyers::Thing::State::Warning);
}

/// Marchers are no flyers, so the rack and the bomber are told of them here.
void World::march()
{
    const std::span<Rack> racks = m_mix.edit<Rack>();
    if (racks.empty())
        return;
    if (racks.size() > 1) // Marchers that outlast their wave join the next.
        racks.front().dismiss();
    Rack& rack = racks.back();
    Bomber& bomber = m_mix.edit<Bomber>().front();
    flyers::Things& things = fieldLogic().things;
    const Vector step = space().inCells({rack.step().x, rack.step().y});
    for (int index = 0; index < std::ssize(things.all()); ++index) {
        const flyers::Thing& thing = things.all()[index];
        if (!isInRack(thing))
            continue;
        if (rack.calls(thing.rank))
            things.moveTo(index, thing.place + step);
        const Rect body = things.areaOf(thing);
        rack.count(body, thing.rank);
        bomber.count(body, Rack::columnOf(thing.rank));
    }
}

bool World::fire(Vector muzzle, Vector way)
{
    if (std::ssize(m_mix.all<Bomb>()) >= mostHostileShots)
        return false;
    m_mix.add(Bomb::aimed(pixelAt(muzzle), way));
    return true;
}

SeatSet World::seatsPlayingOn() const
{
    const auto& makers = m_mix.all<CannonMaker>();
    const bool goesOn = std::ranges::any_of(makers, &CannonMaker::lives);
    SeatSet seats;
    for (const CannonMaker& maker : makers)
        seats[maker.seat() - firstSeat()] = goesOn && !maker.isOutForGood();
    return seats;
}

bool World::isFree(int kind, Cell cell) const
{
    const int bottom = cell.y + fieldLogic().interpreter.program().kinds[kind].size;
    const bool wouldLand = flyers::marches(fieldLogic().interpreter.program(), kind);
    return bottom * screen::cellSize <= (wouldLand ? screen::shieldRow : screen::ground)
        && ThingWorld::isFree(kind, cell);
}

void World::add(int seat, int builtIn, int amount)
{
    if (builtIn == logic::scoreCounter)
        m_mix.edit<ScoreKeeper>()[seat].add(amount);
    else if (amount > 0 || !m_stage.isGuess)
        m_mix.edit<CannonMaker>()[seat].addLives(amount);
}

void World::visitOwn(int kind, const OwnVisitor& visitor) const
{
    const auto visitAll = [&](const auto& all, auto areaIfThere) {
        for (int index = 0; index < std::ssize(all); ++index) {
            const Rect area = all[index].isLeaving() ? Rect() : areaIfThere(all[index]);
            if (!area.isEmpty() && !visitor({index, boxOf(area)}))
                return;
        }
    };
    const auto bodyOf = [](const auto& flyer) { return flyer.body(); };
    if (kind == invaderKind)
        visitAll(m_mix.all<Invader>(), bodyOf);
    else if (kind == saucerKind)
        visitAll(m_mix.all<Saucer>(), bodyOf);
    else
        visitAll(m_mix.all<Shield>(),
                 [](const Shield& shield) { return shield.isWornAway() ? Rect() : areaOf(shield.body()); });
}

std::optional<flyers::Box> World::putOwn(int kind, Vector center, char symbol, int rank)
{
    const Point place = pixelAt(space().inPixels(center));
    if (kind == shieldKind)
        return putShield(place);
    // Each invader is tested against each shield, so there are no more of either than there are cells.
    if (countOwn(kind) >= (kind == invaderKind ? space().cellCount() : mostSaucers))
        return std::nullopt;
    const auto added = [this](const auto& flyer) {
        m_mix.add(flyer);
        return boxOf(flyer.body());
    };
    return kind == invaderKind ? added(Invader::placed(place, symbol, rank)) : added(Saucer::placed(place));
}

/// A shield lies on a cell, and mends the one that is there already.
std::optional<flyers::Box> World::putShield(Point center)
{
    const auto cellOf
        = [](Point pixel) { return Cell{pixel.x / screen::cellSize, pixel.y / screen::cellSize}; };
    const std::span<Shield> shields = m_mix.edit<Shield>();
    if (m_shieldsByCell.empty()) {
        m_shieldsByCell.resize(space().cellCount());
        for (std::size_t index = 0; index < shields.size(); ++index) {
            if (const Sprite& body = shields[index].body(); body.bitmap.width == screen::cellSize)
                m_shieldsByCell[space().slotOf(cellOf(body.topLeft))] = index;
        }
    }
    const Cell cell = cellOf(center);
    const int slot = space().slotOf(cell);
    if (slot < 0)
        return std::nullopt;
    const Shield whole = Shield::placed(
        Rect{cell.x * screen::cellSize, cell.y * screen::cellSize, screen::cellSize, screen::cellSize}
            .center(),
        firstSeat());
    const flyers::Box box = boxOf(areaOf(whole.body()));
    if (const std::optional<std::size_t> index = m_shieldsByCell[slot]) {
        const Shield old = std::exchange(shields[*index], whole);
        return old.isLeaving() || old.isWornAway() ? std::optional(box) : std::nullopt;
    }
    m_shieldsByCell[slot] = shields.size();
    m_mix.add(whole);
    return box;
}

/// Here only a visit gives out the place of a flyer, so it is still there.
std::optional<World::Own> World::takeOwn(int kind, int index)
{
    const auto taken = [index](auto all) -> const auto& {
        all[index].dismiss();
        return all[index];
    };
    if (kind == shieldKind)
        return Own{index, boxOf(areaOf(taken(m_mix.edit<Shield>()).body()))};
    if (kind == saucerKind)
        return Own{index, boxOf(taken(m_mix.edit<Saucer>()).body())};
    const Invader& invader = taken(m_mix.edit<Invader>());
    return Own{index, boxOf(invader.body()), invader.rank()};
}

/// The shields that the rules ask for belong to every stage.
void World::clearStage()
{
    m_mix.dismissAll<Invader, Rack, Shield, Saucer, Shot, Bomb>();
    m_shieldsByCell.clear();
    for (int place = 0; place < m_stage.rules.shields; ++place)
        m_mix.add(Shield(place, m_stage.rules.shields, firstSeat()));
    for (Cannon& cannon : m_mix.edit<Cannon>())
        cannon = Cannon(cannon.seat(), cannon.shotsFired(),
                        m_mix.all<CannonMaker>()[seatOf(cannon)].start(m_stage.rules));
    ThingWorld::clearStage();
    findPlayers();
}

void World::setRule(std::optional<int> seat, const Rule& rule, const RuleValue& value)
{
    m_mix.setRule(seat ? std::optional(*seat + firstSeat()) : std::nullopt, rule, value);
}

} // namespace quarters::invaders

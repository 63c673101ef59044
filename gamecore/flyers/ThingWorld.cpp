// What the sentences ask of a shooter's field, and what they do to it.
#include "gamecore/flyers/ThingWorld.h"

#include <algorithm>

namespace quarters::flyers {

using logic::Item;

namespace {

/// An Item's id is a thing's place in the list of things, or this for a flyer of a built-in kind. It is its
/// own inverse.
constexpr int idOfOwn(int index)
{
    return -1 - index;
}

/// Sentences know a flyer by the cell-sized square round its middle.
constexpr Vector placeAround(Vector center)
{
    return center - Box::at({}, 1).half;
}

} // namespace

void ThingWorld::setPlayer(int seat, std::optional<Player> player)
{
    m_players[seat] = player;
    m_underPlayers[seat].reset();
}

void ThingWorld::noteWave(int wave, const WaveLayer& layer, int drop)
{
    if (wave == m_logic.wave)
        return;
    const auto arrival = m_logic.wave == 0 ? logic::Arrival::AtTheStart : logic::Arrival::InPlay;
    m_logic.wave = wave;
    if (layer.number) {
        for (const auto& [cell, kind, symbol] : program().layers[*layer.number].things) {
            const Cell start{cell.x,
                             std::min(cell.y + (marches(program(), kind) ? drop : 0), space().board().y - 1)};
            introduce(kind, logic::placeOfCell(start), symbol, arrival,
                      {.isOfWave = true, .rank = rankAt(cell)});
        }
    }
    m_logic.hasHadFoes = m_things.holdWave() || count(foeKind) > 0;
}

bool ThingWorld::holdsWave(bool hasOtherWaves) const
{
    return m_things.holdWave() || (!m_logic.hasHadFoes && !hasOtherWaves);
}

void ThingWorld::noteTouch(int seat, int kind, const Own& own)
{
    m_logic.interpreter.note(
        {logic::Fact::Word::Touched, seat, {kind, placeAround(own.box.center), idOfOwn(own.index)}});
}

void ThingWorld::startSentences()
{
    m_logic.interpreter.start(*this);
    finishRun();
}

void ThingWorld::runSentences(std::span<const Deed> deeds)
{
    for (const Deed& deed : deeds) {
        const std::optional<int> seat = deed.by ? std::optional(seatOf(*deed.by)) : std::nullopt;
        if (deed.word == Deed::Word::Fired && seat) {
            ++m_logic.shots[*seat];
        } else if (deed.word == Deed::Word::Died && seat) {
            ++m_logic.deaths[*seat];
        } else if (deed.word == Deed::Word::Touched || deed.word == Deed::Word::Destroyed) {
            m_logic.interpreter.note(
                {deed.word == Deed::Word::Touched ? logic::Fact::Word::Touched : logic::Fact::Word::Destroyed,
                 seat,
                 {deed.kind, placeAround(space().inCells(deed.center))},
                 true});
        }
    }
    m_logic.interpreter.run(*this, m_events);
    finishRun();
}

void ThingWorld::finishRun()
{
    m_things.settle();
    m_logic.playedOn = seatsPlayingOn();
    m_logic.hasHadFoes = m_logic.hasHadFoes || m_things.holdWave() || count(foeKind) > 0;
}

/// Sentences see the last life go, but nobody lasts by the time that the wreck then takes to burn.
SeatSet ThingWorld::seatsInPlay() const
{
    return seatsPlayingOn() | m_logic.playedOn;
}

std::optional<Vector> ThingWorld::placeOf(int seat) const
{
    const std::optional<Player>& player = m_players[seat];
    return player ? std::optional(placeAround(player->box.center)) : std::nullopt;
}

std::int64_t ThingWorld::counter(int seat, int builtIn) const
{
    switch (builtIn) {
    case logic::scoreCounter:
        return scoreOf(seat);
    case logic::deathsCounter:
        return m_logic.deaths[seat];
    case waveCounter:
        return m_logic.wave;
    case livesCounter:
        return livesOf(seat);
    default:
        return m_logic.shots[seat];
    }
}

int ThingWorld::count(int kind) const
{
    return m_things.count(kind) + (isBuiltIn(kind) ? countOwn(kind) : 0);
}

int ThingWorld::countOwn(int kind) const
{
    std::optional<int>& known = m_surveys[kind].count;
    if (!known) {
        int seen = 0;
        visitOwn(kind, [&seen](const Own& /*own*/) { return ++seen > 0; });
        known = seen;
    }
    return *known;
}

int ThingWorld::visit(int kind, const std::function<bool(const Item&)>& visitor) const
{
    int ownSeen = 0;
    bool goesOn = true;
    if (isBuiltIn(kind)) {
        visitOwn(kind, [&](const Own& own) {
            ownSeen = own.index + 1;
            goesOn = visitor({kind, placeAround(own.box.center), idOfOwn(own.index)});
            return goesOn;
        });
    }
    const std::vector<Thing>& things = m_things.all();
    int index = 0;
    for (; index < std::ssize(things) && goesOn; ++index) {
        if (things[index].kind == kind && things[index].state != Thing::State::Gone)
            goesOn = visitor({kind, things[index].place, index});
    }
    return ownSeen + index;
}

bool ThingWorld::isOn(int seat, int kind) const
{
    const std::optional<Player>& player = m_players[seat];
    if (!player || !player->isHere)
        return false;
    std::optional<Kinds>& known = m_underPlayers[seat];
    if (!known) {
        Kinds under;
        for (const Thing& thing : m_things.all()) {
            if (thing.isPresent() && space().overlap(player->box, thing.box()))
                under.set(thing.kind);
        }
        for (int builtIn = 0; isBuiltIn(builtIn); ++builtIn) {
            visitOwn(builtIn, [&](const Own& own) {
                under[builtIn] = space().overlap(player->box, own.box);
                return !under[builtIn];
            });
        }
        known = under;
    }
    return (*known)[kind];
}

bool ThingWorld::isUnder(const Item& thing, int kind) const
{
    const Cell first = logic::nearestCell(thing.place);
    const int size = program().kinds[thing.kind].size;
    const Cell last = first + Cell{size - 1, size - 1};
    // A thing that is leaving the field may have no cell in it any more.
    return space().anySlot(first, last, [&](int slot) { return has(kind, slot); })
        && !space().anySlot(first, last, [&](int slot) { return !has(kind, slot); });
}

bool ThingWorld::isFree(int kind, Cell cell) const
{
    const Box box = Box::at(logic::placeOfCell(cell), program().kinds[kind].size);
    return space().holds(box) && !isOnAPlayer(box)
        && !space().anySlot(cell, box.lastCell(), [this](int slot) {
               return m_things.countAt(Things::Map::Taken, slot) > 0 || isTakenByOwn(slot);
           });
}

bool ThingWorld::has(int kind, int slot) const
{
    return isBuiltIn(kind) ? cellsOfOwn(kind)[slot] > 0 : m_things.has(kind, slot);
}

bool ThingWorld::isTakenByOwn(int slot) const
{
    for (int kind = 0; isBuiltIn(kind); ++kind) {
        if (has(kind, slot))
            return true;
    }
    return false;
}

const std::vector<int>& ThingWorld::cellsOfOwn(int kind) const
{
    std::vector<int>& cells = m_surveys[kind].cells;
    if (cells.empty()) {
        cells.resize(space().cellCount());
        visitOwn(kind, [&](const Own& own) {
            space().forEachSlot(own.box.firstCell(), own.box.lastCell(), [&](int slot) { ++cells[slot]; });
            return true;
        });
    }
    return cells;
}

bool ThingWorld::isOnAPlayer(const Box& box) const
{
    return std::ranges::any_of(m_players, [&](const std::optional<Player>& player) {
        return player && space().overlap({player->box.center, player->box.half}, box);
    });
}

void ThingWorld::noteChangeAt(const Box& box)
{
    if (isOnAPlayer(box))
        m_underPlayers = {};
}

void ThingWorld::put(int kind, Vector place, char symbol, logic::Arrival arrival)
{
    const std::optional<Vacancy> vacancy = std::exchange(m_vacancy, std::nullopt);
    introduce(kind, place, symbol, arrival, vacancy && vacancy->place == place ? vacancy->origin : Origin());
}

void ThingWorld::introduce(int kind, Vector place, char symbol, logic::Arrival arrival, Origin origin)
{
    int all = m_things.total();
    for (int builtIn = 0; isBuiltIn(builtIn); ++builtIn)
        all += countOwn(builtIn);
    if (all >= logic::maxThings)
        return;

    const logic::Kind& made = program().kinds[kind];
    const std::optional<int> rank = origin.rank ? origin.rank : rankAt(logic::nearestCell(place));
    const bool isDeadly = isBuiltIn(kind) ? areOwnDeadly() : made.touch == logic::Touch::Deadly;
    const bool warns = isDeadly && arrival == logic::Arrival::InPlay;
    if (isBuiltIn(kind) && !warns) {
        introduceOwn(kind, space().wrapped(place), symbol, rank.value_or(0));
        return;
    }
    // What marches in the rack belongs to the wave however it came, unless it must be spared.
    const bool isFoe = made.motion == logic::Motion::March && rank && isPrey(made);
    Thing thing{.place = space().wrapped(place),
                .kind = static_cast<std::uint8_t>(kind),
                .size = static_cast<std::uint8_t>(made.size),
                .heading = static_cast<std::uint8_t>(made.heading),
                .symbol = isBuiltIn(kind) ? symbol : '\0',
                .holdsWave = kind == foeKind || isFoe || (origin.isOfWave && made.hits > 0),
                .hitsLeft = made.hits,
                .rank = rank.value_or(0)};
    if (warns)
        thing.state = Thing::State::Warning;
    else if (made.isObstacle() && isOnAPlayer(thing.box()))
        thing.state = Thing::State::Waiting;
    m_things.add(thing);
    noteChangeAt(thing.box());
}

void ThingWorld::introduceOwn(int kind, Vector place, char symbol, int rank)
{
    if (const std::optional<Box> box = putOwn(kind, Box::at(place, 1).center, symbol, rank))
        surveyOwn(kind, *box, 1);
}

void ThingWorld::surveyOwn(int kind, const Box& box, int change)
{
    OwnSurvey& survey = m_surveys[kind];
    if (survey.count)
        *survey.count += change;
    if (!survey.cells.empty())
        space().forEachSlot(box.firstCell(), box.lastCell(), [&](int slot) { survey.cells[slot] += change; });
    noteChangeAt(box);
}

ThingWorld::Origin ThingWorld::originOf(const Thing& thing) const
{
    const bool isInRack = marches(program(), thing.kind) && rankAt({});
    return {thing.holdsWave, isInRack ? std::optional(thing.rank) : std::nullopt};
}

void ThingWorld::take(const Item& thing)
{
    if (thing.id >= 0) {
        const Thing& taken = m_things.all()[thing.id];
        m_vacancy = {thing.place, originOf(taken)};
        noteChangeAt(taken.box());
        m_things.setState(thing.id, Thing::State::Gone);
    } else if (const std::optional<Own> own = takeOwn(thing.kind, idOfOwn(thing.id))) {
        m_vacancy = {thing.place, {thing.kind == foeKind, own->rank}};
        surveyOwn(thing.kind, own->box, -1);
    }
}

void ThingWorld::clearStage()
{
    m_things.clear();
    m_logic.hasHadFoes = false;
    m_vacancy.reset();
    m_surveys = {};
    m_underPlayers = {};
}

} // namespace quarters::flyers

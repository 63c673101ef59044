#include "app/wire/LanMessages.h"

#include "app/wire/LanPlayer.h"

#include <algorithm>

namespace quarters::lan {

namespace {

constexpr unsigned pressedBit = 0x80;
constexpr unsigned seatBit = 0x40;
constexpr unsigned buttonBits = 0x3f;

struct MessageWriter {
    ByteWriter& out;

    void operator()(const Bye& bye) const { out.number(static_cast<int>(bye.reason), 1); }
    void operator()(const Ping& ping) const { out.number(ping.stamp, 4).number(ping.isEcho ? 1 : 0, 1); }
    void operator()(const Welcome& /*welcome*/) const {}
    void operator()(const Ready& /*ready*/) const {}
    void operator()(const Start& start) const { out.number(start.seed, 8).number(start.delay, 1); }
    void operator()(const Check& check) const { out.number(check.ticks, 4).number(check.hash, 8); }
    void operator()(const Pause& pause) const { out.number(pause.count, 4); }
    void operator()(const Stop& stop) const { out.number(stop.resigns ? 1 : 0, 1); }
    void operator()(const Result& result) const { (*this)(result.state); }

    void operator()(const Player& player) const { writePlayer(out, player); }

    void operator()(const Offer& offer) const
    {
        (*this)(offer.host);
        out.shortText(offer.presetName);
        writeValues(out, offer.host.game->rules, offer.rules);
    }

    void operator()(const Presses& presses) const
    {
        out.number(presses.tick, 4).number(presses.input.size(), 1);
        for (const ButtonEvent& event : presses.input)
            out.number((event.pressed ? pressedBit : 0U) | (event.seat == guestSeat ? seatBit : 0U)
                           | event.button,
                       1);
    }
};

Player readDuellist(ByteReader& in, const GameList& games)
{
    Player player = readPlayer(in, games);
    if (!player.game->playsOverLan)
        throw Breach(Bye::Reason::OtherVersion);
    return player;
}

/// The first release knows no portals, no headings, and starts for two.
bool isAsReleased(const Rule& rule, const RuleValue& value)
{
    if (rule.cameLater)
        return rule.isSame(value, rule.defaultValue);
    if (const auto* grid = std::get_if<CellGrid>(&value))
        return std::ranges::all_of(grid->symbols(), [](char symbol) {
            return symbol == CellGrid::empty || symbol == CellGrid::solid;
        });
    const auto* cells = std::get_if<Cells>(&value);
    return rule.kind != RuleKind::Cells || (cells != nullptr && std::ssize(*cells) <= seatCount);
}

Offer readOffer(ByteReader& in, const GameList& games)
{
    Offer offer{.host = readDuellist(in, games)};
    offer.presetName = in.shortText();
    offer.rules = readValues(in, offer.host.game->rules);
    if (offer.host.game->format(offer.rules).seats != seatCount)
        throw Breach(Bye::Reason::BadMessage);
    return offer;
}

Presses readPresses(ByteReader& in)
{
    Presses presses{.tick = static_cast<Ticks>(in.number(4))};
    presses.input.resize(in.number(1, Presses::maxEvents));
    for (ButtonEvent& event : presses.input) {
        const std::uint64_t bits = in.number(1);
        event = {(bits & seatBit) != 0 ? guestSeat : hostSeat, static_cast<int>(bits & buttonBits),
                 (bits & pressedBit) != 0};
    }
    return presses;
}

Check readCheck(ByteReader& in)
{
    return {static_cast<Ticks>(in.number(4)), in.number(8)};
}

/// The cases follow the order of Message. Braces read their fields from left to right.
Message readKindAndFields(ByteReader& in, const GameList& games)
{
    switch (in.number(1)) {
    case 0:
        return Bye{static_cast<Bye::Reason>(in.number(1, static_cast<int>(Bye::Reason::Stalled)))};
    case 1:
        return Ping{static_cast<std::uint32_t>(in.number(4)), in.flag()};
    case 2:
        return readOffer(in, games);
    case 3:
        return readDuellist(in, games);
    case 4:
        return Welcome{};
    case 5:
        return Ready{};
    case 6:
        return Start{in.number(8), static_cast<int>(in.number(1))};
    case 7:
        return readPresses(in);
    case 8:
        return readCheck(in);
    case 9:
        return Pause{static_cast<std::uint32_t>(in.number(4))};
    case 10:
        return Stop{in.flag()};
    case 11:
        return Result{readCheck(in)};
    default:
        throw Breach(Bye::Reason::BadMessage);
    }
}

} // namespace

bool fitsTheDuelProtocol(const Offer& offer)
{
    const GameDefinition& game = *offer.host.game;
    return game.playsOverLan && game.format(offer.rules).seats == seatCount
        && (offer.host.kind.empty() || !game.player(offer.host.kind).cameLater)
        && std::ranges::all_of(game.rules.rules, [&](const Rule& rule) {
               return isAsReleased(rule, offer.rules.at(rule.key));
           });
}

std::string writeMessage(const Message& message)
{
    ByteWriter out;
    out.number(message.index(), 1);
    std::visit(MessageWriter{out}, message);
    return out.bytes();
}

Message readMessage(std::string_view bytes, const GameList& games)
{
    ByteReader in(bytes);
    Message message = readKindAndFields(in, games);
    in.expectEnd();
    return message;
}

} // namespace quarters::lan

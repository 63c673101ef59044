#include "app/wire/RoomMessages.h"

#include "app/wire/LanPlayer.h"

#include <algorithm>

namespace quarters::lan {
namespace {

constexpr unsigned pressedFlag = 0x80;
constexpr unsigned leaveCode = 0x7f;
constexpr int mostMs = UINT16_MAX;

struct RoomWriter {
    ByteWriter& out;

    void list(const auto& items, int countBytes = 1) const
    {
        out.number(items.size(), countBytes);
        std::ranges::for_each(items, *this);
    }
    /// One more than it is, with 0 for none.
    void optional(auto number, int size) const { out.number(number ? *number + std::uint64_t{1} : 0, size); }

    void operator()(const Player& player) const { writePlayer(out, player); }
    void operator()(const ButtonEvent& event) const
    {
        out.number(event.seat, 1)
            .number((event.pressed ? pressedFlag : 0U)
                        | (event.button == leaveButton ? leaveCode : event.button),
                    1);
    }
    void operator()(const party::Roster::Person& person) const
    {
        out.shortText(person.name).number(person.tally.matches, 4).number(person.tally.wins, 4);
        optional(person.seat, 1);
    }
    void operator()(const party::Roster::Member& member) const
    {
        out.number(member.id, 4).shortText(member.name);
        list(member.people);
        out.number(member.isReady ? 1 : 0, 1).number(std::min(member.roundTripMs, mostMs), 2);
    }

    void operator()(const party::Choice& choice) const
    {
        out.number(choice.number, 4);
        writeGame(out, *choice.game);
        out.shortText(choice.presetName).longText(choice.hint);
        writeValues(out, choice.game->rules, choice.rules);
    }
    void operator()(const party::Roster& roster) const
    {
        out.number(roster.you, 4);
        list(roster.members);
        list(roster.computers);
        out.number(roster.matches, 4).number(roster.isPaused ? 1 : 0, 1);
    }
    void operator()(const party::Begin& begin) const
    {
        const auto& [setup, lineup, presetName, origin, hint] = begin.plan;
        (*this)(party::Choice{begin.match, setup.game, presetName, hint, setup.rules});
        out.number(setup.seed, 8);
        for (std::size_t seat = 0; seat < begin.seats.size(); ++seat) {
            optional(begin.seats[seat].member, 4);
            (*this)(Player{setup.game, begin.seats[seat].name, lineup[seat], setup.options[seat]});
        }
    }
    void operator()(const party::Played& played) const
    {
        out.number(played.from, 4)
            .number(played.count, 2)
            .number(played.lead, 1)
            .number(played.inputs.size(), 2);
        for (const auto& [tick, event] : played.inputs) {
            out.number(tick - played.from, 2);
            (*this)(event);
        }
    }
    void operator()(const party::Check& check) const { out.number(check.hash, 8); }
    void operator()(const party::End& end) const { out.number(end.isBrokenOff ? 1 : 0, 1); }
    void operator()(const party::Wish& wish) const
    {
        out.number(wish.choice, 4).shortText(wish.name);
        list(wish.people);
        optional(wish.readyAfter, 4);
    }
    void operator()(const party::Presses& presses) const
    {
        out.number(presses.match, 4).number(presses.tick, 4);
        list(presses.input);
    }
    void operator()(const party::Seen& seen) const { out.number(seen.match, 4).number(seen.ticks, 4); }
    void operator()(const party::Request& request) const
    {
        out.number(request.match, 4).number(static_cast<int>(request.kind), 1);
    }
};

/// Braces read their fields from left to right.
class RoomReader {
public:
    RoomReader(ByteReader& in, const GameList& games) : m_in(in), m_games(games) {}

    /// The cases follow the order of party::Message.
    party::Message message()
    {
        switch (m_in.number(1) - firstRoomKind) {
        case 0:
            return choice();
        case 1:
            return party::Roster{word(), list(party::maxGuests + 1, &RoomReader::member),
                                 list(maxSeats, &RoomReader::person), word(), m_in.flag()};
        case 2:
            return begin();
        case 3:
            return played();
        case 4:
            return party::Check{m_in.number(8)};
        case 5:
            return party::End{m_in.flag()};
        case 6:
            return party::Wish{word(), text(), list(maxSeats, &RoomReader::player),
                               optional<std::uint32_t>(4, UINT32_MAX)};
        case 7:
            return party::Presses{word(), word(), list(party::Presses::maxEvents, &RoomReader::event)};
        case 8:
            return party::Seen{word(), word()};
        case 9:
            return party::Request{word(),
                                  static_cast<party::Request::Kind>(
                                      m_in.number(1, static_cast<int>(party::Request::Kind::Resign)))};
        default:
            throw Breach(Bye::Reason::BadMessage);
        }
    }

private:
    std::uint32_t word() { return static_cast<std::uint32_t>(m_in.number(4)); }
    int upTo(int size, int most) { return static_cast<int>(m_in.number(size, most)); }
    std::string text() { return std::string(m_in.shortText()); }

    template <typename Number>
    std::optional<Number> optional(int size, std::uint64_t limit)
    {
        const std::uint64_t number = m_in.number(size, limit);
        return number == 0 ? std::nullopt : std::optional(static_cast<Number>(number - 1));
    }

    template <typename Item>
    std::vector<Item> list(int most, Item (RoomReader::*read)())
    {
        std::vector<Item> items(upTo(1, most));
        std::ranges::generate(items, [&] { return (this->*read)(); });
        return items;
    }

    Player player() { return readPlayer(m_in, m_games); }

    ButtonEvent event()
    {
        const int seat = upTo(1, maxSeats - 1);
        const std::uint64_t bits = m_in.number(1);
        const std::uint64_t code = bits % pressedFlag;
        return {seat, code == leaveCode ? leaveButton : static_cast<int>(code), bits >= pressedFlag};
    }

    party::Roster::Person person()
    {
        party::Roster::Person found{.name = text(), .tally = {upTo(4, INT32_MAX), upTo(4, INT32_MAX)}};
        found.seat = optional<int>(1, maxSeats);
        return found;
    }

    party::Roster::Member member()
    {
        return {word(), text(), list(maxSeats, &RoomReader::person), m_in.flag(), upTo(2, mostMs)};
    }

    party::Choice choice()
    {
        party::Choice found{word(), &readGame(m_in, m_games), text(), std::string(m_in.longText()), {}};
        found.rules = readValues(m_in, found.game->rules);
        return found;
    }

    party::Begin begin()
    {
        auto [match, game, presetName, hint, rules] = choice();
        party::Begin found{match,
                           {Setup::of(*game, std::move(rules), m_in.number(8)),
                            {},
                            std::move(presetName),
                            Origin::Lan,
                            std::move(hint)},
                           {}};
        for (int seat = 0, seats = found.plan.setup.format().seats; seat < seats; ++seat) {
            const std::optional<party::MemberId> owner = optional<party::MemberId>(4, UINT32_MAX);
            Player sitter = readPlayer(m_in, {game});
            found.seats.push_back({owner, std::move(sitter.name)});
            found.plan.lineup[seat] = std::move(sitter.kind);
            found.plan.setup.options[seat] = std::move(sitter.options);
        }
        if (found.seats.empty())
            throw Breach(Bye::Reason::BadMessage);
        return found;
    }

    party::Played played()
    {
        party::Played found{.from = word(),
                            .count = upTo(2, party::Played::maxTicks),
                            .lead = upTo(1, party::Presses::mostAhead)};
        found.inputs.resize(upTo(2, party::Played::maxEvents));
        for (TimedEvent& timed : found.inputs)
            timed = {found.from + upTo(2, party::Played::maxTicks), event()};
        if (!std::ranges::is_sorted(found.inputs, {}, &TimedEvent::tick))
            throw Breach(Bye::Reason::BadMessage);
        return found;
    }

    ByteReader& m_in;
    const GameList& m_games;
};

} // namespace

std::string writeRoomMessage(const party::Message& message)
{
    ByteWriter out;
    out.number(firstRoomKind + message.index(), 1);
    std::visit(RoomWriter{out}, message);
    return out.bytes();
}

party::Message readRoomMessage(std::string_view bytes, const GameList& games)
{
    ByteReader in(bytes);
    party::Message message = RoomReader(in, games).message();
    in.expectEnd();
    return message;
}

} // namespace quarters::lan
